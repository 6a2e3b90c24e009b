#pragma once

#include "store/library.h"
#include "workflows/incoming.h"

namespace cursus {

/// Adds the profile of a plan that makes a new one.
Result<StoredProfile> createImported(Library &library, const Incoming &incoming,
                                     const ImportPlan &plan);

/// Keeps what the next exchange needs to know of a merge. Call it before the result is saved.
Result<> noteMerge(Library &library, ProfileKey key, const Incoming &incoming,
                   const ImportPlan &plan);

/// What an import into the library did, or would do.
struct ImportOutcome
{
    QString profileName;
    bool isNewProfile = false;
    ImportPlan plan;
};

/// How a command wants an import done.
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
