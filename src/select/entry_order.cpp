#include "select/entry_order.h"

#include <algorithm>

namespace cursus {
namespace {

using DateKey = std::pair<qint64, qint64>;

/// An undated paper that is not out yet is the newest. Other undated entries go last.
DateKey dateKeyOf(const Entry &entry, bool newestFirst)
{
    constexpr qint64 never = std::numeric_limits<qint32>::max();
    const qint64 direction = newestFirst ? -1 : 1;
    if (const auto period = periodOf(entry.dates()))
        return {direction * period->last.toJulianDay(), direction * period->first.toJulianDay()};
    const bool isComing = entry.kind->field(key::authors) && entry.fields.contains(key::status)
                          && entry.fields.text(key::status) != "published";
    return {isComing ? direction * never : never, never};
}

void sortByDate(QList<EntryPtr> &entries, bool newestFirst)
{
    std::vector<std::pair<DateKey, EntryPtr>> keyed;
    keyed.reserve(entries.size());
    for (const EntryPtr &entry : std::as_const(entries))
        keyed.emplace_back(dateKeyOf(*entry, newestFirst), entry);
    std::ranges::stable_sort(keyed, {}, [](const auto &item) { return item.first; });
    std::ranges::transform(keyed, entries.begin(),
                           [](auto &item) { return std::move(item.second); });
}

/// The arranged entries trade places among themselves, so a new entry still finds its date's place.
void arrange(QList<EntryPtr> &entries, const QList<EntryId> &arranged)
{
    QHash<EntryId, qsizetype> ranks;
    for (qsizetype rank = 0; rank < arranged.size(); ++rank)
        ranks.insert(arranged[rank], rank);
    QList<EntryPtr> ranked = entries;
    ranked.removeIf([&](const EntryPtr &entry) { return !ranks.contains(entry->id); });
    std::ranges::sort(ranked, {}, [&](const EntryPtr &entry) { return ranks.value(entry->id); });
    auto next = ranked.cbegin();
    for (EntryPtr &entry : entries) {
        if (ranks.contains(entry->id))
            entry = *next++;
    }
}

} // namespace

bool sortAlike(const Entry &left, const Entry &right)
{
    // Most edits leave the dates alone, and the copies then share them.
    const Dates &dates = left.fields[key::dates];
    return (&dates == &right.fields[key::dates] && periodOf(dates))
           || dateKeyOf(left, true) == dateKeyOf(right, true);
}

void sortEntries(QList<EntryPtr> &entries, const Section &section)
{
    if (section.order != Section::Order::Entered)
        sortByDate(entries, section.order == Section::Order::Newest);
    if (!section.arranged.isEmpty())
        arrange(entries, section.arranged);
}

} // namespace cursus
