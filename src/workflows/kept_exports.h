#pragma once

#include "store/upkeep.h"
#include "workflows/export_options.h"

// Exports that are written again at each refresh.

namespace cursus {

/// It has not been written yet. Its paths no longer depend on the working folder.
KeptExport keptExportTo(const QString &path, const VariantId &document, const OutputFormat &format,
                        ExportOptions options = {});

/// Fails for a file that the profile reads from, which an export would destroy.
Result<> checkNotLinked(const QString &path, const Upkeep &upkeep);

/// Remembers the day and each file's digest.
void noteWritten(KeptExport &kept, const QList<NamedExport> &files, QDate today);

/// For any export of the profile: keeps a copy of each document, and notes where it has renewed a
/// kept export, which otherwise would seem to have been edited.
Result<> noteExported(Library &library, ProfileKey key, const Profile &profile,
                      const QList<NamedExport> &files, QDate today);

enum class ExportState { Current, OutOfDate, Missing, Edited, Broken };

/// Exports it again as of the day when it was written, and compares.
ExportState stateOf(const KeptExport &kept, const Profile &profile, Environment environment);

/// What writing kept exports again has done.
struct Rewritten
{
    /// Those that are now up to date.
    QList<KeptExport> exports;
    QList<NamedExport> files;
    /// Those that were left alone, because somebody has edited them.
    QList<KeptExport> edited;
    /// Those that were left alone, because exporting them gave warnings.
    QList<KeptExport> withheld;
    /// One for each that could not be written.
    QList<Problem> errors;
    Warnings warnings;
    Warnings overruns;
};

enum class IfEdited { Leave, Replace };
/// A notice counts as no warning.
enum class IfWarned { Write, Withhold };

/// One export that fails does not hold up the others.
Rewritten rewrite(const Upkeep &upkeep, const Profile &profile, const Environment &environment,
                  IfEdited ifEdited, IfWarned ifWarned = IfWarned::Write);

Result<> noteRewritten(Library &library, ProfileKey key, const Profile &profile,
                       const Rewritten &rewritten);

} // namespace cursus
