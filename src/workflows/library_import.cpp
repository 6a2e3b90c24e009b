#include "workflows/library_import.h"

#include "core/merge/copy_merge.h"
#include "store/history.h"

namespace cursus {
namespace {

bool isCopyOf(const Profile &profile, const Incoming &incoming)
{
    return incoming.lineage && incoming.profile->id == profile.id;
}

/// A bundle finds its profile even if one side has renamed it.
Result<std::optional<StoredProfile>> findTarget(Library &library, const Incoming &incoming,
                                                const QString &name)
{
    auto named = library.find(name.isEmpty() ? incoming.profile->name : name);
    if (!name.isEmpty() || !incoming.lineage || !named
        || (*named && isCopyOf((*named)->profile, incoming)))
        return named;
    for (const Library::Listing &listing : library.profiles().value_or(QList<Library::Listing>())) {
        if (*named && (*named)->key == listing.key)
            continue;
        if (const auto stored = library.load(listing.key);
            stored && isCopyOf(stored->profile, incoming))
            return *stored;
    }
    return named;
}

} // namespace

ImportPlan planImport(Library &library, ProfileKey key, const Profile &into,
                      const Incoming &incoming)
{
    if (!isCopyOf(into, incoming))
        return planImport(into, *incoming.profile);
    const auto base = History(library).sharedState(key, *incoming.lineage);
    return base ? planCopyMerge(*base, into, *incoming.profile)
                : planCopyMerge(into, *incoming.profile);
}

void noteImport(Library &library, ProfileKey key, const Incoming &incoming)
{
    if (incoming.lineage)
        History(library).noteImport(key, *incoming.profile, *incoming.lineage);
}

Result<ImportOutcome> importIntoLibrary(Library &library, const Incoming &incoming,
                                        const QString &name, bool isDryRun)
{
    Profile named = *incoming.profile;
    if (!name.isEmpty())
        named.name = name;
    const auto existing = findTarget(library, incoming, name);
    if (!existing)
        return std::unexpected(existing.error());

    ImportOutcome outcome{named.name, true, planNewProfile(named)};
    const auto finish = [&](const StoredProfile &stored) {
        noteImport(library, stored.key, incoming);
        outcome.profileName = stored.profile.name;
        return outcome;
    };
    if (const std::optional<StoredProfile> &stored = *existing) {
        const ImportPlan plan = planImport(library, stored->key, stored->profile, incoming);
        const auto merged = mergeWithinLimits(stored->profile, plan);
        if (!name.isEmpty() || merged == stored->profile || isCopyOf(stored->profile, incoming)) {
            outcome = {stored->profile.name, false, plan};
            if (merged && isDryRun)
                return outcome;
            return merged
                .and_then([&](const Profile &profile) { return library.save(*stored, profile); })
                .transform(finish);
        }
    }
    return isDryRun ? outcome : library.create(named).transform(finish);
}

} // namespace cursus
