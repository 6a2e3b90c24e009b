#include "compose/reports/support.h"

#include "base/tr.h"
#include "compose/reports/biosketch.h"
#include "compose/reports/excerpt.h"
#include "compose/reports/funder_rules.h"
#include "compose/reports/person_months.h"
#include "compose/reports/unfunded.h"
#include "record/status.h"

namespace cursus {

namespace {

bool isPendingGrant(const Entry &grant)
{
    return grant.fields.text(key::status).trimmed() == "pending";
}

/// Both Common Forms begin with the same parts.
QList<SupportSheet::Part> identityPartsOf(const Biosketch &sketch)
{
    QList<SupportSheet::Part> parts;
    for (const Biosketch::Part &part : sketch.parts) {
        if (part.facts.isEmpty())
            continue;
        parts.append({.title = part.title});
        for (const Detail &fact : part.facts)
            parts.last().lines.append(
                {fact.label, fact.value,
                 fact.value.isEmpty() ? Tr::tr("This is missing.") : QString()});
    }
    return parts;
}

QString noteOnGrants(qsizetype leftOut)
{
    QStringList sentences{
        Tr::tr("The place of performance is that of your main post. Add any other support in "
               "SciENcv, such as in-kind contributions and consulting.")};
    if (leftOut > 0)
        sentences.append(
            Tr::tr("%n grants are left out, because they have ended or were not funded.", nullptr,
                   int(leftOut)));
    return sentences.join(u' ');
}

SupportSheet::Part effortTotalsOf(const QList<EntryPtr> &grants, QDate today)
{
    struct Total
    {
        int current = 0;
        int pending = 0;
    };
    const QJsonObject rules = funderRules("support");
    QMap<int, Total> totals;
    int incomplete = 0;
    for (const EntryPtr &grant : grants) {
        const PersonMonths months = personMonthsOf(*grant, today);
        const bool isPending = isPendingGrant(*grant);
        for (const auto &[year, hundredths] : months.byYear.asKeyValueRange()) {
            if (isPending)
                totals[year].pending += hundredths;
            else
                totals[year].current += hundredths;
        }
        if (months.byYear.isEmpty() || !months.flags.isEmpty())
            ++incomplete;
    }

    SupportSheet::Part part{.title = rules["totalsTitle"].toString()};
    if (incomplete > 0)
        part.note =
            Tr::tr("The person-months of %n grants are missing or in doubt.", nullptr, incomplete);
    const int most = rules["monthsInYear"].toInt();
    const int mostHundredths = most * 100;
    for (const auto &[year, total] : std::as_const(totals).asKeyValueRange()) {
        const int sum = total.current + total.pending;
        SupportLine line{QString::number(year),
                         QString("%1 (%2 current, %3 pending)")
                             .arg(PersonMonths::format(sum), PersonMonths::format(total.current),
                                  PersonMonths::format(total.pending))};
        if (total.current > mostHundredths)
            line.flag = Tr::tr("Current support alone is more than %1 months.").arg(most);
        else if (sum > mostHundredths)
            line.flag = Tr::tr("This is more than %1 months if all proposals are funded. Say under "
                               "overlap what you would reduce.")
                            .arg(most);
        part.lines.append(line);
    }
    return part;
}

LongText paragraphsOfPart(const SupportSheet::Part &part)
{
    LongText text;
    if (!part.note.isEmpty())
        text.append({RichText(part.note).emphasised()});
    for (const SupportLine &line : part.lines) {
        const QStringList paragraphs = line.value.split(u'\n');
        text.append({RichText(line.label + ": ").bold()
                     + (line.value.isEmpty() ? QString("—") : paragraphs.first())});
        for (const QString &paragraph : paragraphs.mid(1))
            text.append({paragraph});
        if (!line.flag.isEmpty())
            text.last().text += RichText(" [" + line.flag + u']').bold().emphasised();
    }
    return text;
}

/// A grant's private fields never pass a Selection, so each grant prints as a custom entry.
QList<FilledSection> sectionsOfSheet(const SupportSheet &sheet, const QString &notice)
{
    const auto sectionWith = [](const SupportSheet::Part &part, const QList<EntryPtr> &entries) {
        const bool isEmpty = part.lines.isEmpty() && entries.isEmpty();
        return FilledSection{{.title = part.title,
                              .intro = paragraphsOfPart(part),
                              .emptyText = isEmpty ? QString("—") : QString(),
                              .order = Section::Order::Entered,
                              .arranged = idsOf(entries),
                              .numbering = Section::Numbering::Up,
                              .mergeRepeats = false},
                             entries};
    };
    QList<EntryPtr> entries;
    for (const SupportSheet::Part &grant : sheet.grants) {
        Entry entry{.id = EntryId::derived({grant.grant.toString(), "support"})};
        entry.fields.set(key::title, RichText(grant.title));
        entry.fields.set(key::text, paragraphsOfPart(grant));
        entries.append(share(entry));
    }

    QList<FilledSection> sections{
        {{.title = "SciENcv", .intro = {{RichText(notice).bold()}, {sourceOfRules("support")}}}}};
    for (const SupportSheet::Part &part : sheet.identity)
        sections.append(sectionWith(part, {}));
    sections.append(sectionWith(sheet.grantsHeading, entries));
    sections.append(sectionWith(sheet.totals, {}));
    return sections;
}

} // namespace

QList<SupportSheet::Part> SupportSheet::parts() const
{
    return identity + QList<Part>{grantsHeading} + grants + QList<Part>{totals};
}

int SupportSheet::flagCount() const
{
    int count = 0;
    for (const Part &part : parts())
        count += int(
            std::ranges::count_if(part.lines, std::not_fn(&QString::isEmpty), &SupportLine::flag));
    return count;
}

SupportSheet supportSheetOf(const Profile &profile, QDate today)
{
    const QJsonObject rules = funderRules("support");
    Selection selection = select(profile, profile.fullVariant(), today);
    selection.variant.language = "en";
    selection.variant.numberedHeadings = false;
    const auto shown = entriesById(selection.entriesOf(kindOf(KindId::Grant)));

    QList<EntryPtr> grants = profile.entries;
    grants.removeIf([](const EntryPtr &entry) { return entry->kind->id != KindId::Grant; });
    const qsizetype leftOut = grants.removeIf([&](const EntryPtr &grant) {
        return isUnfunded(*grant) || statusOf(*grant, today) == "completed";
    });
    std::ranges::stable_sort(grants, std::greater(), [](const EntryPtr &grant) {
        return std::pair(!isPendingGrant(*grant),
                         periodOf(grant->dates()).value_or(Period()).first);
    });

    const Biosketch sketch = biosketchOf(profile, today);
    SupportSheet sheet{.identity = identityPartsOf(sketch),
                       .grantsHeading = {rules["grantsTitle"].toString(), noteOnGrants(leftOut)},
                       .totals = effortTotalsOf(grants, today)};
    if (!sketch.currentPosts.isEmpty())
        sheet.place = sketch.currentPosts.first()->fields.text(key::place);
    for (const EntryPtr &grant : std::as_const(grants)) {
        const QString note =
            shown.contains(grant->id)
                ? QString()
                : Tr::tr("Listed although Full hides it, because funders ask for all support.");
        sheet.grants.append(
            {grant->caption(), note, supportLinesOf(*grant, sheet.place, today), grant->id});
    }
    sheet.excerpt = excerptOf(profile, selection, rules["title"].toString(),
                              sectionsOfSheet(sheet, rules["notice"].toString()));
    return sheet;
}

} // namespace cursus
