#include "check/record_checks.h"

#include "base/tr.h"
#include "check/value_faults.h"
#include "check/venue_spellings.h"
#include "merge/entry_matching.h"
#include "merge/preprint_pairs.h"
#include "record/publication/csl_item.h"
#include "record/publication/standing.h"
#include "select/owner_names.h"
#include "select/selection.h"
#include "select/shown_text.h"
#include "select/translation.h"

#include <QSet>

namespace cursus {

namespace {

/// After this long under review, a paper has more likely moved on than not.
constexpr int monthsOfReview = 12;
/// A publication that is dated further ahead has a slip in its year.
constexpr int mostYearsAhead = 5;

Finding findingIn(const Entry &entry, const QString &field, const QString &check,
                  const QString &text, const QString &inDoubt, const Fix &fix = {})
{
    const QString caption = entry.caption();
    return {findingKey(check, {entry.id.toString(), field, inDoubt}),
            caption.isEmpty() ? entry.kind->label.translated() : caption,
            text,
            entry.id,
            field,
            {},
            fix};
}

QList<Finding> checkValues(const Entry &entry, QDate today, const QString &language)
{
    QList<Finding> findings;
    for (const auto &[key, value] : entry.fields.items()) {
        if (const Field *field = entry.kind->field(key)) {
            for (const QString &fault : faultsOf(*field, value, language))
                findings.append(findingIn(entry, key, "value", fault, toPlainText(value)));
        }
        for (const DateRange &range : entry.fields.get<Dates>(key)) {
            const auto &last = range.end ? range.end : range.start;
            if (!range.expected || range.ongoing || !last || last->lastDay() >= today)
                continue;
            findings.append(findingIn(
                entry, key, "expected",
                Tr::tr("The expected date, %1, has passed.").arg(shownDates({{last}}, language)),
                last->toIso()));
        }
    }
    return findings;
}

/// Dates that contradict another of the entry's fields.
QList<Finding> checkSequence(const Entry &entry, QDate today)
{
    const auto filed = periodOf(entry.fields[key::filed]);
    const auto granted = periodOf(entry.fields[key::granted]);
    const auto period = periodOf(entry.dates());
    if (filed && granted && granted->last < filed->first)
        return {findingIn(entry, key::granted, "sequence",
                          Tr::tr("It was granted before it was filed."),
                          entry.fields.text(key::granted))};
    if (period && entry.fields.text(key::status) == "active" && period->last < today.addYears(-1))
        return {findingIn(entry, key::status, "sequence",
                          Tr::tr("It is active, but ended more than a year ago."),
                          entry.fields.text(key::dates))};
    if (period && entry.kind == &publicationKind()
        && period->first > today.addYears(mostYearsAhead))
        return {findingIn(entry, key::dates, "sequence", Tr::tr("This date is far in the future."),
                          entry.fields.text(key::dates))};
    return {};
}

/// Without a date of its own, a paper has been under review at least since it was last edited.
QList<Finding> checkReview(const Entry &paper, const QDateTime &edited, QDate today)
{
    const QString status = paper.fields.text(key::status);
    const auto period = periodOf(paper.dates());
    const QDate since = period ? period->last : edited.date();
    if ((status != "under-review" && status != "submitted") || !since.isValid()
        || since >= today.addMonths(-monthsOfReview))
        return {};
    return {findingIn(paper, key::status, "review",
                      Tr::tr("It has been under review for more than a year. Is that still so?"),
                      paper.fields.text(key::venue))};
}

QList<Finding> checkRetraction(const Entry &paper)
{
    const QString said = paper.fields.text(key::title) + paper.fields.text(key::note);
    if (cslVariableOf(paper.fields, "status") != retractedStatus
        || said.contains("retract", Qt::CaseInsensitive))
        return {};
    return {findingIn(
        paper, key::note, "retraction",
        Tr::tr("Its source says that it was retracted. Say so in its note, or hide it."), {})};
}

QList<Finding> checkOwner(const Entry &paper, const OwnerNames &owner)
{
    const auto &authors = paper.fields[key::authors];
    const Names names = authors + paper.fields[key::editors] + paper.fields[key::translators];
    // The owner may be among the others, or in a collaboration.
    const auto standsForMany = [](const PersonName &name) { return name.literal.contains(u' '); };
    if (authors.isEmpty() || owner == OwnerNames() || owner.indexIn(names) >= 0
        || std::ranges::any_of(names, standsForMany))
        return {};
    return {findingIn(paper, key::authors, "owner",
                      Tr::tr("You are not among the authors. If you are, under another name, add "
                             "that to the header’s other names."),
                      paper.fields.text(key::authors))};
}

bool lacksPeople(const Entry &entry)
{
    const Fields &fields = entry.fields;
    return entry.kind == &publicationKind() && fields.contains(key::title)
           && !fields.contains(key::authors) && !fields.contains(key::translators)
           && !fields.contains(key::editors);
}

/// In the humanities, a CV names no author where its owner is the only one.
bool omitsAuthorsByCustom(const QList<EntryPtr> &entries)
{
    int balance = 0;
    for (const EntryPtr &entry : entries) {
        if (entry->kind == &publicationKind()
            && (entry->fields.contains(key::venue) || entry->fields.contains(key::publisher)))
            balance += entry->fields.contains(key::authors) ? -1 : 1;
    }
    return balance > 1;
}

/// Of the whole entry, because a CV may hide the authors on purpose.
QList<Finding> checkGaps(const Entry &entry, bool expectsAuthors)
{
    const Fields &fields = entry.fields;
    if (fields[key::needsReview])
        return {
            findingIn(entry, key::needsReview, "guess",
                      Tr::tr("Its import was a guess. Look it over, then untick “Needs review”."),
                      {}, {Fix::Action::MarkReviewed})};
    if (expectsAuthors && lacksPeople(entry))
        return {findingIn(entry, key::authors, "gap", Tr::tr("It has no authors."), {})};
    return {};
}

QList<Finding> checkRepeats(const QList<EntryPtr> &entries)
{
    QList<Finding> findings;
    QSet<EntryId> named;
    for (const auto &[first, repeat] : findRepeats(entries)) {
        named.insert(first->id);
        named.insert(repeat->id);
        findings.append(
            findingIn(*repeat, repeat->kind->identity.first(), "duplicate",
                      Tr::tr("It seems to be a duplicate of “%1”.").arg(first->caption()),
                      first->id.toString(), {Fix::Action::Merge, first->id}));
    }
    for (const PreprintPair &pair : findPreprintPairs({.entries = entries})) {
        if (named.contains(pair.preprint->id) && named.contains(pair.published->id))
            continue;
        findings.append({pair.checkKey(),
                         pair.preprint->caption(),
                         Tr::tr("It seems to be a duplicate: the preprint of “%1”.")
                             .arg(pair.published->caption()),
                         pair.preprint->id,
                         key::title,
                         {},
                         {Fix::Action::MergePreprint, pair.published->id}});
    }
    return findings;
}

QList<Finding> checkVenues(const QList<EntryPtr> &papers)
{
    QStringList venues;
    QHash<QString, QList<EntryPtr>> byVenue;
    for (const EntryPtr &paper : papers) {
        const QString venue = paper->fields.text(key::venue).simplified();
        if (!byVenue.contains(venue))
            venues.append(venue);
        byVenue[venue].append(paper);
    }
    // The rarer spelling is the one in doubt.
    std::ranges::stable_sort(venues, {},
                             [&](const QString &venue) { return -byVenue.value(venue).size(); });

    QList<Finding> findings;
    for (const auto &[rare, usual] : findRespellings(venues)) {
        const EntryPtr paper = byVenue.value(rare).first();
        findings.append({findingKey("venue", {std::min(rare, usual), std::max(rare, usual)}),
                         paper->caption(),
                         Tr::tr("The venue “%1” is spelled “%2” elsewhere.").arg(rare, usual),
                         paper->id,
                         key::venue,
                         {},
                         {Fix::Action::RenameVenue, {}, rare, {usual}}});
    }
    return findings;
}

QList<Finding> checkTranslations(const Profile &profile, const Variant &variant, QDate today)
{
    QList<Finding> findings;
    if (!isTranslatedInto(profile, variant.language))
        return findings;
    for (const Untranslated &open :
         findUntranslated(profile, variant, fillSections(profile, variant, today))) {
        for (const Field *field : open.staleFields)
            findings.append({staleKey(*open.entry, variant.language, field->key),
                             open.entry->caption(),
                             Tr::tr("The translation is stale: its original has changed since."),
                             open.entry->id, field->key});
    }
    return findings;
}

} // namespace

QList<Finding> checkRecord(const Profile &profile, const Variant &variant, QDate today,
                           const QString &language)
{
    const Selection selection = select(profile, variant, today);
    const QList<EntryPtr> shown = entriesIn(selection.sections);
    const QHash<EntryId, EntryPtr> record = entriesById(profile.entries);
    const OwnerNames owner(*selection.person);

    QList<Finding> findings = checkValues(*selection.person, today, language);
    if (!shown.isEmpty() && !profile.person->fields.contains(key::name))
        findings.append(
            findingIn(*profile.person, key::name, "gap", Tr::tr("Your name is missing."), {}));
    const bool expectsAuthors = !omitsAuthorsByCustom(profile.entries);
    // Whole, because hidden fields may be all that tells two entries apart.
    QList<EntryPtr> whole;
    for (const EntryPtr &entry : shown) {
        whole.append(record.value(entry->id));
        findings += checkValues(*entry, today, language) + checkSequence(*entry, today)
                    + checkGaps(*whole.last(), expectsAuthors);
        if (entry->kind == &publicationKind())
            findings += checkReview(*entry, whole.last()->edited, today) + checkOwner(*entry, owner)
                        + checkRetraction(*entry);
    }
    return findings + checkRepeats(whole) + checkVenues(selection.entriesOf(publicationKind()))
           + checkTranslations(profile, variant, today);
}

} // namespace cursus
