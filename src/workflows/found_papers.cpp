#include "workflows/found_papers.h"

#include "base/plain_text.h"
#include "base/tr.h"
#include "compose/reports/collaborators.h"
#include "merge/refusals.h"
#include "merge/work_matching.h"
#include "record/publication/standing.h"
#include "record/values/metric.h"
#include "select/owner_names.h"

namespace cursus {
namespace {

using openalex::Work;

QString titleFormOf(const Entry &paper)
{
    return matchForm(paper.fields.text(key::title));
}

/// The index lists a preprint beside the paper that it became.
QList<Work> withoutSupersededPreprints(QList<Work> works, const Profile &profile)
{
    QSet<QString> published;
    for (const EntryPtr &paper : entriesOfWorks(works) + profile.entries) {
        if (paper->kind == &publicationKind() && standingOf(paper->fields) > Standing::Preprint)
            published.insert(titleFormOf(*paper));
    }
    works.removeIf([&](const Work &work) {
        return standingOf(work.entry->fields) == Standing::Preprint
               && published.contains(titleFormOf(*work.entry));
    });
    return works;
}

/// Each work with the profile's record of it. Only the author's own works may be without one.
QList<std::pair<Work, EntryPtr>> pairsOf(const FoundPapers &found, const Profile &profile)
{
    const OwnerNames owner(*profile.person);
    QSet<EntryId> seen;
    for (const Work &work : found.works)
        seen.insert(work.entry->id);
    QList<Work> works = found.works;
    QSet<EntryId> namesakes;
    for (const Work &work : found.namesakes) {
        if (!seen.contains(work.entry->id)
            && owner.indexIn(work.entry->fields[key::authors]) >= 0) {
            seen.insert(work.entry->id);
            namesakes.insert(work.entry->id);
            works.append(work);
        }
    }
    works = withoutSupersededPreprints(works, profile);
    const QList<EntryPtr> records = recordsOfWorks(profile.entries, entriesOfWorks(works));
    QList<std::pair<Work, EntryPtr>> pairs;
    for (qsizetype i = 0; i < works.size(); ++i) {
        if (records[i] || !namesakes.contains(works[i].entry->id))
            pairs.append({works[i], records[i]});
    }
    return pairs;
}

/// Renews a count that came from OpenAlex, or adds a first one unless that is zero.
EntryPtr withCount(const EntryPtr &entry, Key<QString> key, std::optional<qint64> count,
                   QDate today)
{
    const bool maySet = entry->fields.contains(key)
                            ? Metric::fromText(entry->fields[key]).source == openalex::serviceName
                            : count > 0;
    if (!count || !maySet)
        return entry;
    Entry counted = *entry;
    counted.fields.set(key, metricText(*count, openalex::serviceName, today));
    return share(counted);
}

ImportItem personItemFor(const FoundPapers &found, const EntryPtr &person, QDate today)
{
    const openalex::Author author = found.author.value_or(openalex::Author());
    const EntryPtr counted = withCount(withCount(person, key::hIndex, author.hIndex, today),
                                       key::totalCitations, author.citations, today);
    const auto isFirst = [&](const QString &key) {
        return counted->fields.contains(key) && !person->fields.contains(key);
    };
    const bool isNews = isFirst(key::hIndex) || isFirst(key::totalCitations);
    return {isNews ? ImportItem::Status::Changed : ImportItem::Status::Unchanged, counted, person};
}

/// One co-author on one work.
struct Sighting
{
    openalex::Authorship authorship;
    QDate day;
};

/// Empty if the name may be that of two people.
QString latestInstitutionOf(const Collaborator &person,
                            const QMultiHash<QString, Sighting> &sightings)
{
    const NameSpelling spelling(person.spellings.value(0));
    QList<Sighting> own = sightings.values(spelling.key());
    own.removeIf([&](const Sighting &each) {
        return spelling.likenessTo(NameSpelling(each.authorship.name))
               == NameSpelling::Likeness::None;
    });
    if (own.isEmpty())
        return {};
    const Sighting latest = std::ranges::max(own, {}, &Sighting::day);
    const auto isAnother = [&](const Sighting &each) {
        return each.authorship.id != latest.authorship.id
               && each.authorship.institution != latest.authorship.institution
               && spelling.likenessTo(NameSpelling(each.authorship.name))
                      != NameSpelling::Likeness::Full;
    };
    return std::ranges::any_of(own, isAnother) ? QString() : latest.authorship.institution;
}

} // namespace

ImportPlan planFoundPapers(const FoundPapers &found, const Profile &profile, QDate today)
{
    using enum ImportItem::Status;
    ImportPlan plan{personItemFor(found, profile.person, today), {}, profile};
    const Refusals refusals(profile);
    const QHash<EntryId, EntryPtr> known = entriesById(profile.entries);
    for (const auto &[work, record] : pairsOf(found, profile)) {
        // The user has added it before, and has changed it beyond recognition.
        if (!record && known.contains(work.entry->id))
            continue;
        const EntryPtr after = record ? share(completedByWork(*record, *work.entry)) : work.entry;
        ImportItem item{.entry = withCount(after, key::citations, work.citations, today),
                        .fallback = record,
                        .record = work.entry};
        if (record)
            item.status = after->fields == record->fields ? Unchanged : Changed;
        else if (refusals.include(*after, {}))
            item.status = Declined;
        item.accepted = item.status != Declined;
        plan.entries.append(item);
    }
    plan.rememberRefusedChanges();
    return plan;
}

Warnings newsIn(const ImportPlan &plan, const FoundPapers &found)
{
    QSet<EntryId> retracted;
    for (const Work &work : found.works + found.namesakes) {
        if (work.isRetracted)
            retracted.insert(work.entry->id);
    }
    Warnings news;
    for (const ImportItem &item : plan.entries) {
        const bool isChanged = item.status == ImportItem::Status::Changed;
        const QString title = item.entry->fields.text(key::title);
        if (isChanged && isPublishedSince(*item.fallback, *item.entry))
            news.append(makeNotice(Tr::tr("“%1” is now published in %2")
                                       .arg(title, item.entry->fields.text(key::venue))));
        if ((isChanged || item.status == ImportItem::Status::New)
            && retracted.contains(item.record->id))
            news.append(makeNotice(Tr::tr("“%1” is retracted").arg(title)));
    }
    return news;
}

QList<Entry> affiliationsFrom(const FoundPapers &found, const Profile &profile, QDate today)
{
    QMultiHash<QString, Sighting> sightings;
    for (const auto &[work, record] : pairsOf(found, profile)) {
        const auto period = periodOf(work.entry->fields[key::dates]);
        for (const openalex::Authorship &each : work.authorships) {
            if (record && !each.institution.isEmpty())
                sightings.insert(NameSpelling(each.name).key(),
                                 {each, period ? period->first : QDate()});
        }
    }
    const QHash<EntryId, EntryPtr> colleagues = entriesById(profile.colleagues);
    QList<Entry> notes;
    for (const Collaborator &person : findCollaborators(profile, today).value) {
        if (!person.affiliation.isEmpty() || person.spellings.isEmpty())
            continue;
        const QString institution = latestInstitutionOf(person, sightings);
        if (institution.isEmpty())
            continue;
        const EntryPtr known = colleagues.value(person.note);
        Entry note = known ? *known : Entry{.id = EntryId::random(), .kind = &colleagueKind()};
        if (!known)
            note.fields.set(key::name, PersonName().respelled(person.spellings.first()));
        note.fields.set(key::affiliation, institution);
        notes.append(note);
    }
    return notes;
}

Profile withColleagues(Profile profile, const QList<Entry> &notes)
{
    QSet<EntryId> renewed;
    for (const Entry &note : notes)
        renewed.insert(note.id);
    profile.colleagues.removeIf([&](const EntryPtr &note) { return renewed.contains(note->id); });
    for (const Entry &note : notes)
        profile.colleagues.append(share(note));
    return profile;
}

} // namespace cursus
