#pragma once

#include "store/library.h"
#include "workflows/importing.h"

namespace cursus {

/// Plans a merge into one of the library's profiles. A bundle of that same profile carries edits
/// and deletions; any other file only adds and updates.
ImportPlan planImport(Library &library, ProfileKey key, const Profile &into,
                      const Incoming &incoming);

/// Remembers a bundle that was taken in, as the base for merging the next one.
void noteImport(Library &library, ProfileKey key, const Incoming &incoming);

/// What an import into the library did, or would do.
struct ImportOutcome
{
    QString profileName;
    bool isNewProfile = false;
    ImportPlan plan;
};

/// Merges into the profile called `name`, or creates it. Without a name, it creates a profile
/// under the file's own, unless a profile of that name already holds all that the file does, or
/// the file is a bundle of that profile.
Result<ImportOutcome> importIntoLibrary(Library &library, const Incoming &incoming,
                                        const QString &name, bool isDryRun);

} // namespace cursus
