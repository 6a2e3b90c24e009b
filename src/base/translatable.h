#pragma once

#include <QString>

namespace cursus {

/// The key of a text in the catalogues, as `Tr::noop()` makes it. It is the same in every language,
/// so tables can hold it.
struct Translatable
{
    const char *source = "";
    /// Tells the translator which meaning the text has. May be null.
    const char *hint = nullptr;

    bool isEmpty() const { return *source == '\0'; }
    /// For text that goes into the record.
    QString english() const { return QString::fromUtf8(source); }
    /// For the window and for messages.
    QString translated() const;
    /// In one of catalogueLanguages(), whichever is installed.
    QString in(const QString &language) const;
    /// In each of catalogueLanguages().
    QStringList inAllLanguages() const;
};

} // namespace cursus
