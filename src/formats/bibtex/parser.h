#pragma once

#include "base/problem.h"

#include <QMap>

namespace cursus::bibtex {

/// An entry as it is written, with `@string`s and `#` worked out but its LaTeX untouched.
struct RawEntry
{
    /// The type and the fields' names are in lower case.
    QString type;
    QString key;
    QMap<QString, QString> fields;
    qsizetype line = 0;
};

/// A file's entries and preamble, before any LaTeX in them is read.
struct RawFile
{
    QList<RawEntry> entries;
    QString preamble;
    Warnings warnings;
};

/// A broken entry is left out with a warning. Only a limit fails the file.
Result<RawFile> parse(const QString &text);

} // namespace cursus::bibtex
