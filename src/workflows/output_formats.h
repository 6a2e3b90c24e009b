#pragma once

#include "workflows/cv_request.h"

#include <functional>

// The one list of the formats that Cursus writes. Commands and menus are built from it.

namespace cursus {

/// The content of a file, and what to tell the user about it.
struct Exported
{
    QByteArray bytes;
    Warnings warnings;
    /// A sentence for each limit that the document is over.
    QStringList overruns;
};

/// How to write one sort of file.
struct OutputFormat
{
    /// As `--format` takes it.
    QString name;
    QString label;
    /// The usual one first.
    QStringList extensions;
    /// True for a copy of the record, or a file for another tool, as opposed to a CV to be read.
    bool isData = false;
    std::function<Result<Exported>(const CvRequest &)> write;

    /// True for the backups, which hold what a CV hides too.
    bool holdsWholeProfile() const { return name == "json" || name == "cursus"; }
    /// True for the bundle, which another computer can merge and send back.
    bool carriesLineage() const { return name == "cursus"; }
};

const QList<OutputFormat> &outputFormats();

/// Null if there is no such format.
const OutputFormat *outputFormatNamed(const QString &name);
const OutputFormat *outputFormatForPath(const QString &path);

} // namespace cursus
