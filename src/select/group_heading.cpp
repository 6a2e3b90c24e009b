#include "select/group_heading.h"

#include "record/publication/standing.h"
#include "record/status.h"

#include <algorithm>

namespace cursus {
namespace {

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

/// Groups such as "Under review" come after all types, but before all years.
qsizetype shiftOfStatuses(Section::Grouping grouping)
{
    constexpr qsizetype pastAllChoices = 100;
    if (grouping == Section::Grouping::Type)
        return pastAllChoices;
    return grouping == Section::Grouping::Year ? -pastAllChoices : 0;
}

} // namespace

GroupHeading groupHeadingOf(const Entry &entry, Section::Grouping grouping, const Vocabulary &words,
                            QDate today)
{
    if (grouping == Section::Grouping::None)
        return {};
    const auto [key, value] = classOf(entry, grouping, today);
    if (key == key::dates) {
        const auto period = periodOf(entry.dates());
        if (period)
            return {QString::number(period->first.year())};
        const bool isPublication = entry.kind == &publicationKind();
        return {words.word(isPublication ? QString("undated") : QString("other"))};
    }
    if (value.isEmpty())
        return {{}, std::numeric_limits<qsizetype>::min()};
    // An imported CV's subheadings, such as "Books", become categories.
    static const Vocabulary english;
    if (key == key::category)
        return {words.sameTitleAs(value, english)};
    const QList<Choice> &choices = entry.kind->field(key)->choices;
    const qsizetype rank = std::ranges::find(choices, value, &Choice::key) - choices.begin();
    const qsizetype shift = key == key::status ? shiftOfStatuses(grouping) : 0;
    return {rank < choices.size() ? words.groupTitle(value) : value, rank + shift};
}

} // namespace cursus
