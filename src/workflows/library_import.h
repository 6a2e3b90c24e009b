#pragma once

#include "store/library.h"
#include "workflows/importing.h"

namespace cursus {

/// Plans a merge into one of the library's profiles. A bundle of that same profile carries edits
/// and deletions; any other file only adds and updates.
Result<ImportPlan> planImport(Library &library, ProfileKey key, const Profile &into,
                              const Incoming &incoming, QDate today);

/// Keeps what the next exchange needs to know of a merge. Call it before the result is saved.
Result<> noteMerge(Library &library, ProfileKey key, const Incoming &incoming,
                   const ImportPlan &plan);

/// The incoming profile, ready to be added to the library. A bundle stays a copy of the other
/// computer's profile, unless the library has such a copy already.
Profile asNewProfile(Library &library, const Incoming &incoming);

/// Keeps what the first exchange needs to know of a profile that was made from `incoming`.
void noteCreation(Library &library, ProfileKey key, const Profile &profile,
                  const Incoming &incoming);

/// What an import into the library did, or would do.
struct ImportOutcome
{
    QString profileName;
    bool isNewProfile = false;
    ImportPlan plan;
};

struct ImportOptions
{
    /// The profile to merge into, or to create. Without a name, a profile is created under the
    /// file's own, unless the file is a bundle of one that exists, or one of that name already
    /// holds all that the file does.
    QString name;
    bool isDryRun = false;
    QDate today = QDate::currentDate();
    /// Sees the plan before anything changes, and may refuse it.
    std::function<Result<>(const ImportPlan &)> approve;
};

/// Imports into one library take turns, so that two cannot both create one profile.
Result<ImportOutcome> importIntoLibrary(Library &library, const Incoming &incoming,
                                        const ImportOptions &options = {});

} // namespace cursus
