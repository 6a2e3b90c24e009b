#include "workflows/library_import.h"

#include "workflows/importing.h"

namespace cursus {

Result<ImportOutcome> importIntoLibrary(Library &library, const Profile &incoming, const QString &name, bool isDryRun)
{
    Profile named = incoming;
    if (!name.isEmpty())
        named.name = name;
    const auto existing = library.find(named.name);
    if (!existing)
        return std::unexpected(existing.error());

    if (*existing) {
        const StoredProfile &stored = **existing;
        const ImportOutcome outcome{stored.profile.name, false, planImport(stored.profile, incoming)};
        const auto merged = mergeWithinLimits(stored.profile, outcome.plan);
        if (merged == stored.profile || (!name.isEmpty() && merged && isDryRun))
            return outcome;
        if (!name.isEmpty()) {
            return merged.and_then([&](const Profile &profile) { return library.save(stored, profile); })
                .transform([&](const StoredProfile &) { return outcome; });
        }
    }

    const ImportPlan plan = planImport({}, incoming);
    if (isDryRun)
        return ImportOutcome{named.name, true, plan};
    return library.create(named).transform([&](const StoredProfile &stored) { return ImportOutcome{stored.profile.name, true, plan}; });
}

} // namespace cursus
