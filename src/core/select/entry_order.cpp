#include "core/select/entry_order.h"

#include <algorithm>

namespace cursus {
namespace {

void sortByDate(QList<EntryPtr> &entries, bool newestFirst)
{
    // An undated paper that is not out yet is the newest. Other undated entries go last.
    constexpr qint64 never = std::numeric_limits<qint32>::max();
    const qint64 direction = newestFirst ? -1 : 1;
    std::vector<std::pair<std::pair<qint64, qint64>, EntryPtr>> keyed;
    keyed.reserve(entries.size());
    for (const EntryPtr &entry : std::as_const(entries)) {
        const auto period = periodOf(entry->dates());
        std::pair key{never, never};
        if (period)
            key = {direction * period->last.toJulianDay(), direction * period->first.toJulianDay()};
        else if (entry->kind->field("authors") && entry->fields.contains("status")
                 && entry->fields.text("status") != "published")
            key.first *= direction;
        keyed.emplace_back(key, entry);
    }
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

void sortEntries(QList<EntryPtr> &entries, const Section &section)
{
    if (section.order != Section::Order::Entered)
        sortByDate(entries, section.order == Section::Order::Newest);
    if (!section.arranged.isEmpty())
        arrange(entries, section.arranged);
}

} // namespace cursus
