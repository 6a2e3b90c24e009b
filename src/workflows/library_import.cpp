#include "workflows/library_import.h"

#include "store/history.h"
#include "store/ledgers.h"
#include "workflows/exchange.h"
#include "workflows/import.h"

#include <QLockFile>

namespace cursus {
namespace {

Result<std::optional<StoredProfile>> findTarget(Library &library, const Incoming &incoming,
                                                const QString &name)
{
    if (!name.isEmpty())
        return library.find(name);
    if (const auto copy = findCopy(library, incoming))
        return copy;
    return library.find(incoming.profile->name);
}

bool bringsNothing(const ImportPlan &plan, const Profile &into)
{
    using enum ImportItem::Status;
    return plan.count(New) + plan.count(Changed) + plan.count(Conflict) == 0
           && plan.person.status == Unchanged && plan.rest == into;
}

Result<ImportOutcome> merge(Library &library, const StoredProfile &stored, const Incoming &incoming,
                            const ImportPlan &plan, const ImportOptions &options)
{
    const auto merged = mergeWithinLimits(plan);
    if (!merged)
        return std::unexpected(merged.error());
    if (options.approve) {
        if (const auto approved = options.approve(plan); !approved)
            return std::unexpected(approved.error());
    }
    if (!options.isDryRun) {
        if (const auto noted = noteMerge(library, stored.key, incoming, plan); !noted)
            return std::unexpected(noted.error());
        if (const auto saved = library.save(stored, *merged); !saved)
            return std::unexpected(saved.error());
    }
    return ImportOutcome{stored.profile.name, false, plan};
}

Result<ImportOutcome> create(Library &library, const Incoming &incoming,
                             const ImportOptions &options)
{
    Profile profile = *incoming.profile;
    if (!options.name.isEmpty())
        profile.name = options.name;
    const ImportPlan plan = planNewProfile(profile);
    if (options.isDryRun) {
        return mergeWithinLimits(plan).transform(
            [&](const Profile &) { return ImportOutcome{profile.name, true, plan}; });
    }
    return createImported(library, incoming, plan).transform([&](const StoredProfile &stored) {
        return ImportOutcome{stored.profile.name, true, plan};
    });
}

/// Keeps what the first exchange needs to know of a profile that was made from `incoming`.
void noteCreation(Library &library, ProfileKey key, const Profile &profile,
                  const Incoming &incoming)
{
    if (incoming.isNativeJson)
        History(library).noteBeginning(key, *incoming.profile);
    if (profile.ledgerName.isEmpty())
        return;
    // Without these the profile is whole all the same, and its first merge asks more.
    History(library).noteImport(key, *incoming.profile, *incoming.lineage);
    std::ignore = Ledgers(library).keep(key, profile, stamped(incoming.ledger, *incoming.profile));
}

} // namespace

Result<StoredProfile> createImported(Library &library, const Incoming &incoming,
                                     const ImportPlan &plan)
{
    auto stored = mergeWithinLimits(plan).and_then(
        [&](const Profile &whole) { return library.create(whole); });
    if (stored)
        noteCreation(library, stored->key, stored->profile, incoming);
    return stored;
}

Result<> noteMerge(Library &library, ProfileKey key, const Incoming &incoming,
                   const ImportPlan &plan)
{
    if (!plan.ledger)
        return {};
    History(library).noteImport(key, *incoming.profile, *incoming.lineage);
    return Ledgers(library).keep(key, plan.rest, *plan.ledger);
}

Result<ImportOutcome> importIntoLibrary(Library &library, const Incoming &incoming,
                                        const ImportOptions &options)
{
    QLockFile turn(library.path() + ".lock");
    turn.setStaleLockTime(0);
    // Where no lock can be made, the library cannot be written either, and says so itself.
    if (!options.isDryRun)
        turn.lock();

    const auto target = findTarget(library, incoming, options.name);
    if (!target)
        return std::unexpected(target.error());
    const std::optional<StoredProfile> &stored = *target;
    Destination destination{.today = options.today};
    if (stored) {
        destination.key = stored->key;
        destination.profile = stored->profile;
    }
    const Import import = Import(incoming).plannedFor(library, destination);
    const auto &[planned, plan] = std::get<Planned>(import.state());
    if (!stored)
        return create(library, planned, options);
    if (!plan)
        return std::unexpected(planned.errors.last());
    const bool isNamed = !options.name.isEmpty();
    const bool isBundleOfIt = plan->ledger.has_value();
    if (isNamed || isBundleOfIt || bringsNothing(*plan, stored->profile))
        return merge(library, *stored, planned, *plan, options);
    return create(library, planned, options);
}

} // namespace cursus
