#include "compose/reports/activity.h"

#include "compose/reports/excerpt.h"
#include "compose/reports/unfunded.h"
#include "record/publication/standing.h"
#include "select/vocabulary.h"

namespace cursus {

namespace {

/// The entry with only those of its ranges that touch the days. Null if none does.
EntryPtr within(const EntryPtr &entry, const Period &days, QDate today)
{
    if (isUnfunded(*entry))
        return nullptr;
    const auto isOutside = [&](const DateRange &range) {
        const auto period = periodOf({range});
        return !period || period->last < days.first || period->first > days.last;
    };
    if (entry->kind == &publicationKind() && !periodOf(entry->dates())) {
        const Standing standing = standingOf(entry->fields);
        const bool isUnderWay =
            standing == Standing::Unaccepted || standing == Standing::Forthcoming;
        return isUnderWay && days.first <= today && today <= days.last ? entry : nullptr;
    }

    Entry cut = *entry;
    bool touches = false;
    for (const QString &key : entry->fields.keys()) {
        Dates dates = entry->fields.get<Dates>(key);
        dates.removeIf(isOutside);
        if (!dates.isEmpty()) {
            cut.fields.set(key, dates);
            touches = true;
        }
    }
    return touches ? share(cut) : nullptr;
}

} // namespace

Profile activityBetween(const Profile &profile, const PartialDate &from, const PartialDate &to,
                        QDate today)
{
    const Selection selection = select(profile, profile.fullVariant(), today);
    const Vocabulary words(selection.variant.language, DateFormat::Day);

    QList<FilledSection> sections;
    for (const Kind &kind : entryKinds()) {
        FilledSection filled{sectionFor(kind)};
        for (const EntryPtr &entry : selection.entriesOf(kind)) {
            if (const EntryPtr part = within(entry, {from.firstDay(), to.lastDay()}, today))
                filled.entries.append(part);
        }
        Section &section = filled.section;
        section.title =
            words.sectionTitle(kind.key) + " (" + QString::number(filled.entries.size()) + u')';
        section.showTotals = kind.id == KindId::Grant;
        // So that the lines are as many as the heading says.
        section.mergeRepeats = false;
        if (!filled.entries.isEmpty())
            sections.append(filled);
    }
    return excerptOf(profile, selection,
                     words.word("activity").arg(words.format(Dates{{from, to}})), sections);
}

} // namespace cursus
