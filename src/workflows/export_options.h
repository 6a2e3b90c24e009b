#pragma once

#include "workflows/export_all.h"

namespace cursus {

/// Settings that take the place of a document's own, by the names of the options of `export`.
using ExportOptions = QMap<QString, QString>;

const QStringList &exportOptionNames();

/// Fails if a value is wrong whatever the profile is.
Result<> checkExportOptions(const ExportOptions &options);

/// The options apply to each document of a packet, but a page limit to the packet as a whole.
Result<CvRequest> requestWith(const ExportOptions &options, const Profile &profile,
                              const Variant &document, const Environment &environment);

/// True if the path ends with a slash, or is that of an existing folder.
bool namesFolder(const QString &path);

/// What exporting to this path writes: one file, or in a folder a packet's parts or a home page.
/// Each is named by its whole path.
Result<QList<NamedExport>> exportsTo(const QString &path, const CvRequest &request,
                                     const OutputFormat &format);

/// Puts the folder before each file's name.
QList<NamedExport> inFolder(QList<NamedExport> files, const QString &folder);

} // namespace cursus
