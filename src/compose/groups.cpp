#include "compose/groups.h"

#include <algorithm>

namespace cursus {
namespace {

struct Heading
{
    QString title;
    qsizetype rank = 0;
};

Heading headingOf(const Entry &entry, Section::Grouping grouping, const Vocabulary &words)
{
    constexpr qsizetype last = std::numeric_limits<qsizetype>::max();
    if (grouping == Section::Grouping::Year) {
        const auto period = periodOf(entry.dates());
        const bool isPaper = entry.kind->field("authors") != nullptr;
        return {period ? QString::number(period->first.year())
                       : words.word(isPaper ? QString("undated") : QString("other"))};
    }
    const QString key = grouping == Section::Grouping::Type     ? QString("type")
                        : grouping == Section::Grouping::Status ? QString("status")
                                                                : QString("category");
    const QString value = entry.fields.text(key).trimmed();
    if (value.isEmpty())
        return {words.word("other"), last};
    const QList<Choice> &choices = entry.kind->field(key)->choices;
    const qsizetype rank = std::ranges::find(choices, value, &Choice::key) - choices.begin();
    return {rank < choices.size() ? words.groupTitle(value) : value, rank};
}

} // namespace

QList<Group> groupEntries(const QList<EntryPtr> &entries, Section::Grouping grouping,
                          const Vocabulary &words)
{
    if (grouping == Section::Grouping::None)
        return {{{}, entries}};
    QList<Group> groups;
    QHash<QString, qsizetype> indexes;
    QHash<QString, qsizetype> ranks;
    for (const EntryPtr &entry : entries) {
        const Heading heading = headingOf(*entry, grouping, words);
        if (!indexes.contains(heading.title)) {
            indexes.insert(heading.title, groups.size());
            ranks.insert(heading.title, heading.rank);
            groups.append({heading.title});
        }
        groups[indexes.value(heading.title)].entries.append(entry);
    }
    std::ranges::stable_sort(groups, {},
                             [&](const Group &group) { return ranks.value(group.title); });
    return groups;
}

} // namespace cursus
