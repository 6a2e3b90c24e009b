#pragma once

#include "store/library.h"

#include <QProcess>
#include <QTemporaryDir>

namespace cursus::test {

/// How a program ended.
struct Run
{
    int exitCode = -1;
    QString out;
    QString err;
};

Run runProgram(const QString &program, const QStringList &arguments);

/// A folder with an awkward name, a library in it, and the real program to run there.
class Scratch
{
public:
    Scratch();

    QString path(const QString &name) const;
    QString libraryPath() const { return path("library.sqlite"); }
    Library library(const Library::Clock &clock = [] {
        return QDateTime::currentDateTimeUtc();
    }) const;

    QString write(const QString &name, const QByteArray &bytes) const;
    QByteArray read(const QString &name) const;

    /// Starts a program of the build in this folder, with this library, a fixed date and time zone,
    /// and no display. It has no address for OpenAlex unless the process's environment gives one.
    void start(QProcess &process, const QString &program, const QStringList &arguments) const;
    Run cursus(const QStringList &arguments) const;
    /// Keeps the event loop going meanwhile, for the test's own stand-in at this address.
    Run cursusAsking(const QUrl &openAlex, const QStringList &arguments) const;
    /// Has LibreOffice save the files in this format, here or in a subfolder. Its settings stay
    /// here too.
    Run convertInLibreOffice(const QStringList &files, const QString &format,
                             const QString &subfolder = {}) const;

private:
    QTemporaryDir m_folder;
};

} // namespace cursus::test
