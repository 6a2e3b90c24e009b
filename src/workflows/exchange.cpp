#include "workflows/exchange.h"

#include "merge/copy_merge.h"
#include "store/history.h"
#include "store/ledgers.h"

#include <algorithm>

namespace cursus {
namespace {

bool haveOneBeginning(const Profile &left, const Profile &right)
{
    const auto known = entriesById(left.entries);
    const qsizetype shared = std::ranges::count_if(
        right.entries, [&](const EntryPtr &entry) { return known.contains(entry->id); });
    return left.fullVariant().id == right.fullVariant().id
           && 2 * shared >= std::min(left.entries.size(), right.entries.size());
}

bool isSameName(const QString &left, const QString &right)
{
    return left.compare(right, Qt::CaseInsensitive) == 0;
}

/// Whether each ledger tells of all that the other's copy held when its own ledger began.
bool knowEachOthersStart(const Ledger &left, const Ledger &right)
{
    const auto foundingOf = [](Stamps stamps) {
        stamps.removeIf(std::not_fn(isFoundingStamp));
        return stamps;
    };
    return !left.seen.isEmpty() && foundingOf(left.seen) == foundingOf(right.seen);
}

} // namespace

BundleHistory noteExport(Library &library, ProfileKey key, const Profile &profile)
{
    const Ledger known = Ledgers(library).of(key, profile).value_or(Ledger());
    const Ledger ledger = stamped(known, profile);
    // A library that cannot be written can still be exported. The next merge may then ask more.
    if (ledger != known)
        std::ignore = Ledgers(library).keep(key, profile, ledger);
    return {History(library).noteExport(key, profile), ledger};
}

bool isCopyOf(Library &library, ProfileKey key, const Profile &profile, const Incoming &incoming)
{
    if (!incoming.lineage)
        return false;
    const Profile &other = *incoming.profile;
    if (Ledgers(library).of(key, profile).value_or(Ledger()).hasSeenAny(incoming.ledger.seen))
        return true;
    const bool isNamesake = isSameName(profile.name, other.name);
    return (isNamesake && haveOneBeginning(profile, other))
           || ((isNamesake || profile.id == other.id)
               && History(library).sharesStateWith(key, *incoming.lineage));
}

std::optional<StoredProfile> findCopy(Library &library, const Incoming &incoming)
{
    if (!incoming.lineage)
        return std::nullopt;
    // Only the likely ones are read, the surest first.
    QList<ProfileKey> exchanged;
    QList<ProfileKey> likely;
    for (const Library::Listing &listing : library.profiles().value_or(QList<Library::Listing>())) {
        const Ledger ledger = Ledgers(library).ofStored(listing.key).value_or(Ledger());
        if (ledger.hasSeenAny(incoming.ledger.seen))
            exchanged.append(listing.key);
        else if (isSameName(listing.name, incoming.profile->name))
            likely.prepend(listing.key);
        else if (History(library).sharesStateWith(listing.key, *incoming.lineage))
            likely.append(listing.key);
    }
    for (const ProfileKey key : exchanged + likely) {
        if (const auto stored = library.load(key);
            stored && isCopyOf(library, key, stored->profile, incoming))
            return *stored;
    }
    return std::nullopt;
}

Result<ImportPlan> planExchange(Library &library, ProfileKey key, const Profile &profile,
                                const Incoming &incoming, QDate today)
{
    return Ledgers(library).of(key, profile).transform([&](const Ledger &ledger) {
        const auto base = knowEachOthersStart(ledger, incoming.ledger)
                              ? std::nullopt
                              : History(library).sharedState(key, *incoming.lineage);
        return planCopyMerge({profile, ledger}, {*incoming.profile, incoming.ledger}, base, today);
    });
}

} // namespace cursus
