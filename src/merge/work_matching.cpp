#include "merge/work_matching.h"

#include "base/plain_text.h"
#include "merge/entry_update.h"
#include "record/identifier.h"
#include "record/publication/standing.h"
#include "record/values/agreement.h"
#include "record/values/name_spelling.h"

#include <QSet>

namespace cursus {
namespace {

/// 0 if it is not known.
int yearOfWork(const Entry &paper)
{
    const auto period = periodOf(paper.fields[key::dates]);
    return period ? period->first.year() : 0;
}

Names namedAuthorsOf(const Entry &paper)
{
    Names names = paper.fields[key::authors];
    names.removeIf([](const PersonName &name) { return name.isOthers(); });
    return names;
}

/// Everybody in the shorter list is in the longer one.
bool authorsAgree(const Entry &record, const Entry &work)
{
    Names few = namedAuthorsOf(record);
    Names many = namedAuthorsOf(work);
    if (few.size() > many.size())
        std::swap(few, many);
    QMultiHash<QString, NameSpelling> known;
    for (const PersonName &name : std::as_const(many)) {
        const NameSpelling spelling(name);
        known.insert(spelling.key(), spelling);
    }
    return std::ranges::all_of(few, [&](const PersonName &name) {
        const NameSpelling spelling(name);
        return std::ranges::any_of(known.values(spelling.key()), [&](const NameSpelling &other) {
            return name.given.isEmpty()
                   || spelling.likenessTo(other) != NameSpelling::Likeness::None;
        });
    });
}

bool typesAgree(const Entry &record, const Entry &work)
{
    // Sources disagree on what a paper in proceedings is.
    static const QStringList papers{"article", "conference", "workshop", "chapter", "review"};
    const QString own = record.fields.text(key::type);
    const QString other = work.fields.text(key::type);
    return agree(own, other) || (papers.contains(own) && papers.contains(other));
}

/// For two with one title.
bool detailsAgree(const Entry &record, const Entry &work)
{
    const int own = yearOfWork(record);
    const int other = yearOfWork(work);
    if (isPublishedSince(record, work))
        return (other == 0 || own <= other + 1) && authorsAgree(record, work);
    return (own == 0 || other == 0 || own == other) && typesAgree(record, work)
           && agree(record.fields.text(key::doi).toLower(), work.fields.text(key::doi).toLower())
           && authorsAgree(record, work);
}

/// For two with one identifier. The chapters of a book may all carry its DOI.
bool titlesAgree(const Entry &record, const Entry &work)
{
    const QString own = record.fields.text(key::title);
    const QString other = work.fields.text(key::title);
    return own.isEmpty() || areOneTitle(own, other) || areSimilar(own, other)
           || (isPublishedSince(record, work) && authorsAgree(record, work));
}

QStringList identifierKeysOf(const Entry &paper)
{
    QStringList keys;
    for (const Identifier &identifier : identifiersOf(paper.fields))
        keys.append(identifier.toString().toLower());
    return keys;
}

QStringList doiKeysOf(const Entry &paper)
{
    const auto doi = Identifier::find(Identifier::Scheme::Doi, paper.fields.text(key::doi));
    return doi ? QStringList{doi->value.toLower()} : QStringList();
}

QStringList titleKeysOf(const Entry &paper)
{
    return {matchForm(paper.fields.text(key::title))};
}

/// Pairs those that have no partner yet, share a key and pass the test, unless there is a choice.
void pairWorks(QList<EntryPtr> &records, const QList<EntryPtr> &entries,
               const QList<EntryPtr> &works, QStringList (*keysOf)(const Entry &),
               bool (*fits)(const Entry &, const Entry &))
{
    // So many with one key are a column's or an editorial's title, and cannot be told apart.
    constexpr qsizetype mostWithOneKey = 30;
    const QSet<EntryPtr> taken(records.begin(), records.end());
    QHash<QString, QList<EntryPtr>> byKey;
    for (const EntryPtr &entry : entries) {
        if (entry->kind != &publicationKind() || taken.contains(entry))
            continue;
        for (const QString &key : keysOf(*entry))
            byKey[key].append(entry);
    }
    byKey.removeIf([](std::pair<const QString &, QList<EntryPtr> &> each) {
        return each.first.isEmpty() || each.second.size() > mostWithOneKey;
    });
    QHash<EntryPtr, QList<qsizetype>> worksByRecord;
    for (qsizetype i = 0; i < works.size(); ++i) {
        if (records[i])
            continue;
        QSet<EntryPtr> fitting;
        for (const QString &key : keysOf(*works[i])) {
            for (const EntryPtr &entry : byKey.value(key)) {
                if (fits(*entry, *works[i]))
                    fitting.insert(entry);
            }
        }
        if (fitting.size() == 1)
            worksByRecord[*fitting.cbegin()].append(i);
    }
    for (const auto &[entry, places] : worksByRecord.asKeyValueRange()) {
        if (places.size() == 1)
            records[places.first()] = entry;
    }
}

bool isSameVersion(const Entry &record, const Entry &work)
{
    return !isPublishedSince(record, work) && detailsAgree(record, work);
}

bool isSameVersionAndVenue(const Entry &record, const Entry &work)
{
    return isSameVersion(record, work)
           && namesAgree(record.fields.text(key::venue), work.fields.text(key::venue));
}

} // namespace

QList<EntryPtr> recordsOfWorks(const QList<EntryPtr> &entries, const QList<EntryPtr> &works)
{
    QList<EntryPtr> records(works.size());
    pairWorks(records, entries, works, doiKeysOf, titlesAgree);
    pairWorks(records, entries, works, titleKeysOf, isSameVersionAndVenue);
    pairWorks(records, entries, works, titleKeysOf, isSameVersion);
    pairWorks(records, entries, works, identifierKeysOf, titlesAgree);
    pairWorks(records, entries, works, titleKeysOf, detailsAgree);
    return records;
}

bool isPublishedSince(const Entry &record, const Entry &work)
{
    return standingOf(record.fields) != Standing::Published
           && standingOf(work.fields) == Standing::Published && work.fields.contains(key::venue);
}

Entry completedByWork(const Entry &record, const Entry &work)
{
    Entry entry = updatedBySource(record, work).entry;
    if (namedAuthorsOf(entry).size() < namedAuthorsOf(record).size())
        entry.fields.set(key::authors, record.fields[key::authors]);
    // The user has had the choice already if the index says what it said before.
    const bool isNews = !std::ranges::contains(record.origins(), work.fields, &Origin::imported);
    if (isNews && isPublishedSince(record, work)) {
        for (const QString &key : QStringList{key::type, key::venue, key::dates, key::doi,
                                              key::volume, key::issue, key::pages}) {
            if (work.fields.contains(key))
                entry.fields.set(key, work.fields.value(key));
        }
        entry.fields.remove(key::status);
        if (standingOf(record.fields) == Standing::Preprint)
            entry.fields.set(key::publisher, work.fields.value(key::publisher));
        if (!namesAgree(record.fields.text(key::venue), work.fields.text(key::venue)))
            entry.fields.remove(key::venueShort);
    }
    return entry;
}

} // namespace cursus
