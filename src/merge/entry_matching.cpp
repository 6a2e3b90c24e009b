#include "merge/entry_matching.h"

#include "base/all_cores.h"
#include "merge/facts.h"
#include "merge/fingerprint.h"
#include "merge/refusals.h"
#include "record/kind_change.h"
#include "record/values/agreement.h"

#include <algorithm>

namespace cursus {

namespace {

bool isPublication(const Entry &entry)
{
    return entry.kind == &publicationKind();
}

/// One description of an entry: what it says now, or what a source said.
template <class Print>
struct Record
{
    Print print;
    /// The entry's place in its list.
    qsizetype position = -1;
    Origin origin;
};

template <class Print>
Record<Print> recordOf(const Entry &entry, const Fields &fields, const Origin &origin,
                       qsizetype position)
{
    if constexpr (std::is_same_v<Print, Fingerprint>)
        return {Fingerprint(fields, origin), position, origin};
    else
        return {Facts(*entry.kind, fields), position, origin};
}

/// Records by the keys of their Fingerprint or Facts.
template <class Print>
class Index
{
public:
    void add(const Record<Print> &record)
    {
        for (const QString &key : record.print.keys())
            m_byKey[key].append(m_records.size());
        m_records.append(record);
    }

    /// The records that share a key with `print` and pass the test, those of the surest key first.
    template <class Test>
    QList<const Record<Print> *> find(const Print &print, Test passes) const
    {
        // Thousands of editorials may share a title, so only the first few of a key are tried.
        constexpr qsizetype mostTried = 32;
        QList<qsizetype> tried;
        QList<const Record<Print> *> found;
        for (const QString &key : print.keys()) {
            for (const qsizetype index : m_byKey.value(key).mid(0, mostTried)) {
                if (tried.contains(index))
                    continue;
                tried.append(index);
                if (passes(m_records[index]))
                    found.append(&m_records[index]);
            }
        }
        return found;
    }

private:
    QList<Record<Print>> m_records;
    QHash<QString, QList<qsizetype>> m_byKey;
};

/// Pairs entries in several passes, the surest evidence first, so that a near match cannot take
/// the partner of an exact one.
class Matcher
{
public:
    Matcher(const QList<EntryPtr> &existing, const QList<EntryPtr> &incoming)
        : m_existing(existing)
        , m_incoming(incoming)
        , m_partners(incoming.size(), -1)
        , m_isTaken(existing.size(), false)
    {
        for (qsizetype i = 0; i < existing.size(); ++i) {
            m_byId.insert(existing[i]->id, i);
            for (const Origin &origin : existing[i]->origins())
                ++m_files[{origin.source, origin.file}].records;
        }
    }

    void matchIds();
    void matchUnchangedRecords();
    template <class Print>
    void matchDescriptions();
    void matchOtherKinds();
    void matchFormerIds(const QString &owner);
    QList<EntryPtr> matches() const;

private:
    void pair(qsizetype incoming, qsizetype existing);
    /// Pairs with the first of these that is free, and drops it and those before it.
    void pairWithFirst(qsizetype incoming, QList<qsizetype> &candidates);
    /// Pairs with the one free entry that passes the test. Of twins, the first serves.
    template <class Print, class Test>
    void pairWithOnly(const Record<Print> &record, const Index<Print> &index, Test passes);
    /// Whether the records that are paired so far show one file to be a newer state of the other.
    bool continues(const Origin &now, const Origin &then) const;
    bool isRevision(const Record<Fingerprint> &record, const Record<Fingerprint> &earlier) const;
    bool isRevision(const Record<Facts> &record, const Record<Facts> &earlier) const;

    const QList<EntryPtr> &m_existing;
    const QList<EntryPtr> &m_incoming;
    QList<qsizetype> m_partners;
    QList<bool> m_isTaken;
    QHash<EntryId, qsizetype> m_byId;
    struct Tally
    {
        qsizetype records = 0;
        qsizetype foundAgain = 0;
    };
    /// By the format and the name of each earlier file.
    QHash<std::pair<QString, QString>, Tally> m_files;
};

void Matcher::pair(qsizetype incoming, qsizetype existing)
{
    m_partners[incoming] = existing;
    m_isTaken[existing] = true;
    for (const Origin &origin : m_existing[existing]->origins())
        ++m_files[{origin.source, origin.file}].foundAgain;
}

bool Matcher::continues(const Origin &now, const Origin &then) const
{
    const Tally tally = m_files.value({then.source, then.file});
    return areSame(now.source, then.source) && tally.foundAgain > 0
           && (areSame(now.file, then.file) || 2 * tally.foundAgain >= tally.records);
}

void Matcher::pairWithFirst(qsizetype incoming, QList<qsizetype> &candidates)
{
    while (m_partners[incoming] < 0 && !candidates.isEmpty()) {
        if (const qsizetype existing = candidates.takeFirst(); !m_isTaken[existing])
            pair(incoming, existing);
    }
}

template <class Print, class Test>
void Matcher::pairWithOnly(const Record<Print> &record, const Index<Print> &index, Test passes)
{
    if (m_partners[record.position] >= 0)
        return;
    const auto found = index.find(record.print, [&](const Record<Print> &other) {
        return !m_isTaken[other.position] && passes(other);
    });
    const auto isLikeFirst = [&](const Record<Print> *other) {
        return other->position == found.first()->position
               || other->print.exactKey() == found.first()->print.exactKey();
    };
    if (!found.isEmpty() && std::ranges::all_of(found, isLikeFirst))
        pair(record.position, found.first()->position);
}

void Matcher::matchIds()
{
    // People number the entries of each file that they write from 1.
    constexpr qsizetype shortestUniqueId = 16;
    for (qsizetype i = 0; i < m_incoming.size(); ++i) {
        const Entry &entry = *m_incoming[i];
        const qsizetype position = m_byId.value(entry.id, -1);
        if (position < 0 || m_isTaken[position])
            continue;
        const Entry &own = *m_existing[position];
        const bool isAlike = own.kind == entry.kind
                             && (areSimilar(own.caption(), entry.caption())
                                 || (own.dates() == entry.dates() && !own.dates().isEmpty()));
        if (entry.id.toString().size() >= shortestUniqueId || isAlike)
            pair(i, position);
    }
}

void Matcher::matchUnchangedRecords()
{
    if (!m_partners.contains(-1))
        return;
    QHash<QString, QList<qsizetype>> byDigest;
    QSet<const Kind *> kinds;
    for (qsizetype i = 0; i < m_existing.size(); ++i) {
        const Entry &entry = *m_existing[i];
        if (m_isTaken[i])
            continue;
        kinds.insert(entry.kind);
        for (const Origin &origin : entry.origins())
            byDigest[digestOf(*entry.kind, origin.imported)].append(i);
        if (entry.origin.source.isEmpty())
            byDigest[digestOf(*entry.kind, entry.fields)].append(i);
    }
    for (qsizetype i = 0; i < m_incoming.size(); ++i) {
        if (m_partners[i] < 0 && kinds.contains(m_incoming[i]->kind))
            pairWithFirst(i, byDigest[digestOf(*m_incoming[i]->kind, m_incoming[i]->fields)]);
    }
}

bool Matcher::isRevision(const Record<Fingerprint> &record,
                         const Record<Fingerprint> &earlier) const
{
    return record.print.isRevisionOf(earlier.print)
           || (continues(record.origin, earlier.origin)
               && record.print.correctsInList(earlier.print));
}

bool Matcher::isRevision(const Record<Facts> &record, const Record<Facts> &earlier) const
{
    const Origin &now = record.origin;
    const Origin &then = earlier.origin;
    if (!areSame(now.source, then.source))
        return false;
    if (!now.id.isEmpty() || !then.id.isEmpty())
        return now.id == then.id && record.print.correctsInList(earlier.print);
    if (continues(now, then))
        return record.print.correctsInList(earlier.print);
    return areSame(now.file, then.file) && record.print.corrects(earlier.print);
}

template <class Print>
void Matcher::matchDescriptions()
{
    const auto positionsOf = [](const QList<EntryPtr> &entries, auto isOpen) {
        QList<qsizetype> positions;
        for (qsizetype i = 0; i < entries.size(); ++i) {
            if (isOpen(i) && isPublication(*entries[i]) == std::is_same_v<Print, Fingerprint>)
                positions.append(i);
        }
        return positions;
    };
    const auto free = positionsOf(m_existing, [&](qsizetype i) { return !m_isTaken[i]; });
    const auto open = positionsOf(m_incoming, [&](qsizetype i) { return m_partners[i] < 0; });
    if (free.isEmpty() || open.isEmpty())
        return;

    // A source still has an entry as it was before the user corrected it.
    const auto recordsOf = [&](qsizetype i) {
        const Entry &entry = *m_existing[i];
        QList<Record<Print>> records;
        for (const Origin &origin : entry.origins())
            records.append(recordOf<Print>(entry, origin.imported, origin, i));
        if (records.size() != 1 || entry.origin.imported != entry.fields)
            records.prepend(recordOf<Print>(entry, entry.fields, {}, i));
        return records;
    };
    Index<Print> present;
    Index<Print> imported;
    QHash<QString, QList<qsizetype>> byExactKey;
    for (const QList<Record<Print>> &records : mappedOnAllCores(free, recordsOf)) {
        present.add(records.first());
        for (const Record<Print> &record : records) {
            byExactKey[record.print.exactKey()].append(record.position);
            if (!record.origin.source.isEmpty())
                imported.add(record);
        }
    }

    const auto sought = mappedOnAllCores(open, [&](qsizetype i) {
        return recordOf<Print>(*m_incoming[i], m_incoming[i]->fields, m_incoming[i]->origin, i);
    });
    for (const Record<Print> &record : sought)
        pairWithFirst(record.position, byExactKey[record.print.exactKey()]);
    for (const Record<Print> &record : sought) {
        pairWithOnly(record, present,
                     [&](const Record<Print> &other) { return record.print.matches(other.print); });
        // What a source left out may have been filled in since, so only its own newer file counts.
        pairWithOnly(record, imported, [&](const Record<Print> &other) {
            return record.origin.source == other.origin.source
                   && record.origin.id == other.origin.id && record.origin.file == other.origin.file
                   && record.print.matches(other.print);
        });
    }
    for (const Record<Print> &record : sought)
        pairWithOnly(record, imported,
                     [&](const Record<Print> &other) { return isRevision(record, other); });
}

/// For an entry whose kind the user has changed, while its source goes on giving the old one.
void Matcher::matchOtherKinds()
{
    QMap<const Kind *, Index<Facts>> imported;
    for (qsizetype i = 0; i < m_existing.size(); ++i) {
        const Entry &entry = *m_existing[i];
        if (m_isTaken[i] || !entry.edited.isValid())
            continue;
        for (const Origin &origin : entry.origins())
            imported[entry.kind].add(recordOf<Facts>(entry, origin.imported, origin, i));
    }
    for (const auto &[kind, index] : std::as_const(imported).asKeyValueRange()) {
        for (qsizetype i = 0; i < m_incoming.size(); ++i) {
            if (m_partners[i] >= 0 || m_incoming[i]->kind == kind)
                continue;
            const Entry alike = withKind(*m_incoming[i], *kind);
            const auto record = recordOf<Facts>(alike, alike.fields, alike.origin, i);
            pairWithOnly(record, index, [&](const Record<Facts> &earlier) {
                const Origin &now = record.origin;
                const Origin &then = earlier.origin;
                const bool isSameFile = now.source == then.source && areSame(now.file, then.file);
                return (isSameFile || continues(now, then))
                       && record.print.exactKey() == earlier.print.exactKey();
            });
        }
    }
}

/// For the entries of Cursus 1.0 that the user has changed beyond recognition.
void Matcher::matchFormerIds(const QString &owner)
{
    const auto isEdited = [](const EntryPtr &entry) { return entry->edited.isValid(); };
    if (std::ranges::none_of(m_existing, isEdited))
        return;
    for (qsizetype i = 0; i < m_incoming.size(); ++i) {
        if (m_partners[i] >= 0)
            continue;
        QList<qsizetype> candidates;
        for (const EntryId &id : formerIdsOf(*m_incoming[i], owner)) {
            const EntryPtr own = m_existing.value(m_byId.value(id, -1));
            if (own && isEdited(own)
                && (own->kind != m_incoming[i]->kind || own->origin.source.isEmpty()))
                candidates.append(m_byId.value(id));
        }
        pairWithFirst(i, candidates);
    }
}

QList<EntryPtr> Matcher::matches() const
{
    QList<EntryPtr> entries;
    for (const qsizetype partner : m_partners)
        entries.append(m_existing.value(partner));
    return entries;
}

template <class Print>
void addRepeat(Index<Print> &index, const QList<EntryPtr> &entries, qsizetype position,
               QList<std::pair<EntryPtr, EntryPtr>> &pairs)
{
    const Entry &entry = *entries[position];
    const auto record = recordOf<Print>(entry, entry.fields, {}, position);
    const auto found = index.find(record.print, [&](const Record<Print> &earlier) {
        return record.print.resembles(earlier.print);
    });
    if (!found.isEmpty())
        pairs.append({entries[found.first()->position], entries[position]});
    index.add(record);
}

} // namespace

QList<EntryPtr> findMatches(const QList<EntryPtr> &existing, const QList<EntryPtr> &incoming,
                            const QString &owner)
{
    Matcher matcher(existing, incoming);
    matcher.matchIds();
    matcher.matchUnchangedRecords();
    matcher.matchDescriptions<Fingerprint>();
    matcher.matchDescriptions<Facts>();
    matcher.matchOtherKinds();
    matcher.matchFormerIds(owner);
    return matcher.matches();
}

QList<qsizetype> findFirstRecords(const QList<EntryPtr> &publications)
{
    auto prints = mappedOnAllCores(
        publications, [](const EntryPtr &publication) { return Fingerprint(publication->fields); });
    Index<Fingerprint> index;
    QHash<qsizetype, QList<qsizetype>> repeatsOf;
    QList<qsizetype> firsts;
    for (const Fingerprint &print : std::as_const(prints)) {
        // A record that says little must not join two that contradict each other.
        const auto isRepeated = [&](qsizetype other) { return print.repeats(prints.at(other)); };
        const auto found = index.find(print, [&](const Record<Fingerprint> &earlier) {
            return isRepeated(earlier.position)
                   && std::ranges::all_of(repeatsOf.value(earlier.position), isRepeated);
        });
        const auto twin = std::ranges::find(
            found, print.exactKey(), [](const auto *record) { return record->print.exactKey(); });
        const qsizetype position = firsts.size();
        if (twin != found.end()) {
            firsts.append((*twin)->position);
        } else if (found.size() == 1) {
            firsts.append(found.first()->position);
            repeatsOf[firsts.last()].append(position);
        } else {
            firsts.append(position);
            index.add({print, position});
        }
    }
    discardElsewhere(std::move(index));
    discardElsewhere(std::move(prints));
    return firsts;
}

QList<std::pair<EntryPtr, EntryPtr>> findRepeats(const QList<EntryPtr> &entries)
{
    Index<Fingerprint> publications;
    Index<Facts> others;
    QList<std::pair<EntryPtr, EntryPtr>> pairs;
    for (qsizetype i = 0; i < entries.size(); ++i) {
        if (isPublication(*entries[i]))
            addRepeat(publications, entries, i, pairs);
        else if (!entries[i]->caption().isEmpty())
            addRepeat(others, entries, i, pairs);
    }
    return pairs;
}

} // namespace cursus
