#pragma once

#include "store/sent_files.h"
#include "workflows/output_formats.h"

namespace cursus {

/// One CV as a file that is yet to be written.
struct NamedExport
{
    QString fileName;
    Exported content;
    /// The document that it is a file of. Null for a report, or a copy of the record.
    VariantId document;
};

/// A warning for each limit that the document in this file is over.
Warnings overrunWarningsOf(const Exported &content, const QString &path);

/// "Ila Voss Short CV", without the signs that some file system refuses.
QString fileNameFor(const Profile &profile, const Variant &variant, const OutputFormat &format);

/// Each request under a name of its own, in `format`, or else in the one that its variant was last
/// exported in. One failure fails all. Left out are the documents that the format cannot hold: a
/// packet unless it is PDF, and all but CVs if it is one for data.
Result<QList<NamedExport>> exportEach(const QList<CvRequest> &requests, const OutputFormat *format);

/// A file for each part of a packet, numbered in its order. Attachments stay as they are.
Result<QList<NamedExport>> exportParts(const CvRequest &packet, const OutputFormat &format);

/// What the library keeps of files that have been written under their `fileName`.
QList<SentFiles::File> sentFilesOf(const QList<NamedExport> &files, const Profile &profile);

} // namespace cursus
