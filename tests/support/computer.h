#pragma once

#include "support/scratch.h"
#include "workflows/library_import.h"

namespace cursus::test {

/// One of a user's computers, whose library has a profile called "P" once something is imported.
class Computer
{
public:
    /// `library` is the content of a library file to start with.
    explicit Computer(const QByteArray &library = {});

    const Scratch &scratch() const { return m_scratch; }
    Library &library() { return m_library; }
    Profile profile();

    /// As the command does. A bundle finds its own profile, and any other file goes into "P".
    ImportOutcome import(const QByteArray &bytes, const QString &fileName = "file");
    QByteArray bundle();
    ImportOutcome carryFrom(Computer &other) { return import(other.bundle()); }

    void edit(const std::function<void(Profile &)> &change);
    /// The value is typed text.
    void setField(const QString &id, const QString &key, const QString &text);
    void remove(const QString &id);

    /// A CV as plain text.
    QString text(const QString &variant = "Full");

private:
    Scratch m_scratch;
    Library m_library;
};

} // namespace cursus::test
