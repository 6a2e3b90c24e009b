#include "workflows/library_import.h"

#include "store/history.h"
#include "store/ledgers.h"
#include "workflows/exchange.h"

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
    return mergeWithinLimits(plan)
        .and_then([&](const Profile &merged) -> Result<> {
            if (const auto approved = options.approve ? options.approve(plan) : Result<>();
                !approved || options.isDryRun)
                return approved;
            return noteMerge(library, stored.key, incoming, plan)
                .and_then([&] { return library.save(stored, merged); })
                .transform([](const StoredProfile &) {});
        })
        .transform([&] { return ImportOutcome{stored.profile.name, false, plan}; });
}

Result<ImportOutcome> create(Library &library, const Incoming &incoming,
                             const ImportOptions &options)
{
    Profile profile = asNewProfile(library, incoming);
    if (!options.name.isEmpty())
        profile.name = options.name;
    const ImportPlan plan = planNewProfile(profile);
    return mergeWithinLimits(plan).and_then([&](const Profile &whole) -> Result<ImportOutcome> {
        if (options.isDryRun)
            return ImportOutcome{profile.name, true, plan};
        return library.create(whole).transform([&](const StoredProfile &stored) {
            noteCreation(library, stored.key, stored.profile, incoming);
            return ImportOutcome{stored.profile.name, true, plan};
        });
    });
}

} // namespace

Result<ImportPlan> planImport(Library &library, ProfileKey key, const Profile &into,
                              const Incoming &incoming, QDate today)
{
    if (isCopyOf(library, key, into, incoming))
        return planExchange(library, key, into, incoming, today);
    return planImport(into, *incoming.profile, today);
}

Result<> noteMerge(Library &library, ProfileKey key, const Incoming &incoming,
                   const ImportPlan &plan)
{
    if (!plan.ledger)
        return {};
    History(library).noteImport(key, *incoming.profile, *incoming.lineage);
    return Ledgers(library).keep(key, plan.rest, *plan.ledger);
}

Profile asNewProfile(Library &library, const Incoming &incoming)
{
    Profile profile = *incoming.profile;
    if (incoming.lineage && !findCopy(library, incoming))
        profile.ledgerName = randomIdText();
    return profile;
}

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
    if (const std::optional<StoredProfile> &stored = *target) {
        const auto plan =
            planImport(library, stored->key, stored->profile, incoming, options.today);
        if (!plan)
            return std::unexpected(plan.error());
        if (!options.name.isEmpty() || plan->ledger || bringsNothing(*plan, stored->profile))
            return merge(library, *stored, incoming, *plan, options);
    }
    return create(library, incoming, options);
}

} // namespace cursus
