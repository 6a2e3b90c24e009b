#pragma once

#include "core/merge/import_plan.h"
#include "store/library.h"

namespace cursus {

/// What an import into the library did, or would do.
struct ImportOutcome
{
    QString profileName;
    bool isNewProfile = false;
    ImportPlan plan;
};

/// Merges into the profile called `name`, or creates it. Without a name, it creates a profile
/// under the file's own, unless a profile of that name already holds all that the file does.
Result<ImportOutcome> importIntoLibrary(Library &library, const Profile &incoming, const QString &name, bool isDryRun);

} // namespace cursus
