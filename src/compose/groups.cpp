#include "compose/groups.h"

#include "record/publication/standing.h"
#include "record/status.h"
#include <algorithm>

namespace cursus {
namespace {

struct Heading
{
    QString title;
    qsizetype rank = 0;
};

QString fieldOf(Section::Grouping grouping)
{
    switch (grouping) {
    case Section::Grouping::Type:
        return key::type;
    case Section::Grouping::Status:
        return key::status;
    case Section::Grouping::Category:
        return key::category;
    default:
        return key::dates;
    }
}

/// The field by which an entry is grouped, and its value. A paper is not listed with the journal
/// articles, nor under a year, before a venue has taken it.
std::pair<QString, QString> classOf(const Entry &entry, Section::Grouping grouping, QDate today)
{
    using enum Section::Grouping;
    const QString key = fieldOf(grouping);
    const QString value =
        grouping == Status ? statusOf(entry, today) : entry.fields.text(key).trimmed();
    if (entry.kind != &publicationKind() || grouping == Category)
        return {key, value};

    const Standing standing = standingOf(entry.fields);
    const bool isPreprint = entry.fields.text(key::type) == "preprint";
    if ((standing == Standing::Unaccepted && (!isPreprint || grouping != Type))
        || (standing == Standing::Forthcoming && grouping == Year && !periodOf(entry.dates())))
        return {key::status, entry.fields.text(key::status)};
    if (grouping == Status && value.isEmpty())
        return {key::type, "preprint"};
    return {key, value};
}

Heading headingOf(const Entry &entry, Section::Grouping grouping, const Wording &wording)
{
    const Vocabulary &words = wording.vocabulary;
    constexpr qsizetype afterTypes = 100;
    const auto [key, value] = classOf(entry, grouping, wording.today);
    if (key == key::dates) {
        const auto period = periodOf(entry.dates());
        return {period ? QString::number(period->first.year())
                       : words.word(entry.kind == &publicationKind() ? QString("undated")
                                                                     : QString("other"))};
    }
    if (value.isEmpty())
        return {{}, std::numeric_limits<qsizetype>::min()};
    // An imported CV's subheadings, such as "Books", become categories.
    static const Vocabulary english;
    if (key == key::category)
        return {words.sameTitleAs(value, english)};
    const QList<Choice> &choices = entry.kind->field(key)->choices;
    const qsizetype rank = std::ranges::find(choices, value, &Choice::key) - choices.begin();
    const qsizetype shift = key != key::status                    ? 0
                            : grouping == Section::Grouping::Type ? afterTypes
                            : grouping == Section::Grouping::Year ? -afterTypes
                                                                  : 0;
    return {rank < choices.size() ? words.groupTitle(value) : value, rank + shift};
}

/// Under "Keynotes" a talk need not say that it is one, nor a grant its status under "Pending".
EntryPtr withoutWhatIsSaid(const EntryPtr &entry, const QString &heading, const Vocabulary &words)
{
    static const QHash<KindId, QString> keys{{KindId::Talk, key::type},
                                             {KindId::Grant, key::status}};
    const QString key = keys.value(entry->kind->id);
    const QString value = key.isEmpty() ? QString() : entry->fields.text(key).trimmed();
    const auto says = [&](const QString &title, const Vocabulary &language) {
        return language.groupTitle(value).compare(title, Qt::CaseInsensitive) == 0;
    };
    if (value.isEmpty()
        || !(says(heading, words) || says(Vocabulary().sameTitleAs(heading, words), Vocabulary())))
        return entry;
    Entry shorter = *entry;
    shorter.fields.remove(key);
    return share(shorter);
}

} // namespace

QList<Group> groupEntries(const QList<EntryPtr> &entries, const Section &section,
                          const Wording &wording)
{
    QList<Group> groups;
    QHash<QString, qsizetype> indexes;
    QHash<QString, qsizetype> ranks;
    for (const EntryPtr &entry : entries) {
        const Heading heading = section.grouping == Section::Grouping::None
                                    ? Heading()
                                    : headingOf(*entry, section.grouping, wording);
        if (!indexes.contains(heading.title)) {
            indexes.insert(heading.title, groups.size());
            ranks.insert(heading.title, heading.rank);
            groups.append({heading.title});
        }
        groups[indexes.value(heading.title)].entries.append(withoutWhatIsSaid(
            entry, heading.title.isEmpty() ? section.title.trimmed() : heading.title,
            wording.vocabulary));
    }
    std::ranges::stable_sort(groups, {},
                             [&](const Group &group) { return ranks.value(group.title); });
    return groups;
}

} // namespace cursus
