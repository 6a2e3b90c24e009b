#include "core/merge/entry_matching.h"

#include "core/parallel.h"
#include "core/publication/fingerprint.h"
#include "core/values/plain_text.h"
#include <QSet>
#include <algorithm>

namespace cursus {

namespace {

bool isPublication(const Entry &entry)
{
    return entry.kind == &publicationKind();
}

/// Publications by the keys of their fingerprints.
class PublicationIndex
{
public:
    void add(const Fingerprint &print, qsizetype position)
    {
        m_exact[print.exactKey()].append(position);
        for (const QString &key : print.keys())
            m_byKey[key].append(m_prints.size());
        m_prints.append({print, position});
    }

    /// These return a position that is not in `taken`, or -1.
    qsizetype findExact(const Fingerprint &print, const QSet<qsizetype> &taken)
    {
        const auto found = m_exact.find(print.exactKey());
        while (found != m_exact.end() && !found->isEmpty()) {
            if (!taken.contains(found->first()))
                return found->first();
            found->removeFirst();
        }
        return -1;
    }

    qsizetype find(const Fingerprint &print, bool (Fingerprint::*isSame)(const Fingerprint &) const,
                   const QSet<qsizetype> &taken) const
    {
        // Thousands of editorials may share a title, so only the first few of a key are tried.
        constexpr qsizetype mostTried = 32;
        for (const QString &key : print.keys()) {
            for (const qsizetype index : m_byKey.value(key).mid(0, mostTried)) {
                const auto &[candidate, position] = m_prints[index];
                if (!taken.contains(position) && (candidate.*isSame)(print))
                    return position;
            }
        }
        return -1;
    }

private:
    QList<std::pair<Fingerprint, qsizetype>> m_prints;
    QHash<QString, QList<qsizetype>> m_exact;
    QHash<QString, QList<qsizetype>> m_byKey;
};

PublicationIndex indexOf(const QList<EntryPtr> &entries)
{
    const auto prints = mapInParallel(entries, [](const EntryPtr &entry) {
        return isPublication(*entry) ? Fingerprint(*entry) : Fingerprint();
    });
    PublicationIndex index;
    for (qsizetype i = 0; i < entries.size(); ++i) {
        const Entry &entry = *entries[i];
        const Fields &imported = entry.origin.imported;
        // The source still has the entry as it was before the user corrected it.
        if (imported.contains("title") && imported != entry.fields)
            index.add(Fingerprint({.fields = imported, .origin = entry.origin}), i);
        if (isPublication(entry))
            index.add(prints[i], i);
    }
    return index;
}

/// Fills the gaps in `matches` from `free`.
void matchPublications(const QList<EntryPtr> &free, const QList<EntryPtr> &incoming,
                       QList<EntryPtr> &matches)
{
    if (std::ranges::none_of(free, [](const EntryPtr &entry) { return isPublication(*entry); }))
        return;
    QList<qsizetype> sought;
    for (qsizetype i = 0; i < incoming.size(); ++i) {
        if (!matches[i] && isPublication(*incoming[i]))
            sought.append(i);
    }
    if (sought.isEmpty())
        return;

    const auto prints =
        mapInParallel(sought, [&](qsizetype i) { return std::pair(i, Fingerprint(*incoming[i])); });
    PublicationIndex index = indexOf(free);
    QSet<qsizetype> taken;
    // Exact matches go first, so that a near one cannot take another's partner.
    for (const bool isExact : {true, false}) {
        for (const auto &[i, print] : prints) {
            const qsizetype found = matches[i] ? -1
                                    : isExact  ? index.findExact(print, taken)
                                               : index.find(print, &Fingerprint::matches, taken);
            if (found >= 0) {
                matches[i] = free[found];
                taken.insert(found);
            }
        }
    }
}

void matchByKey(const QList<EntryPtr> &free, const QList<EntryPtr> &incoming,
                QList<EntryPtr> &matches)
{
    QHash<QString, QList<EntryPtr>> byKey;
    for (const EntryPtr &entry : free) {
        if (!isPublication(*entry))
            byKey[entry->matchKey()].append(entry);
    }
    for (qsizetype i = 0; i < incoming.size() && !byKey.isEmpty(); ++i) {
        if (matches[i] || isPublication(*incoming[i]))
            continue;
        const auto found = byKey.find(incoming[i]->matchKey());
        if (found != byKey.end() && !found->isEmpty())
            matches[i] = found->takeFirst();
    }
}

Entry withBlanksFrom(Entry entry, Entry repeat)
{
    if (standingOf(repeat.fields) > standingOf(entry.fields))
        std::swap(entry, repeat);
    // Where the two differ, what the repeat said stays in the origin.
    QJsonObject &kept = entry.origin.kept;
    const auto keep = [&](QString key, const QJsonValue &value) {
        constexpr qsizetype mostKept = 256;
        while (kept.contains(key) && kept.value(key) != value)
            key += u'+';
        if (kept.size() < mostKept)
            kept.insert(key, value);
    };
    for (const auto &[key, value] : repeat.fields.values().asKeyValueRange()) {
        if (!entry.fields.contains(key) && key != "status")
            entry.fields.set(key, value);
        else if (matchForm(toPlainText(value)) != matchForm(entry.fields.text(key)))
            keep("repeat-" + key, toPlainText(value));
    }
    for (const QString &key : repeat.origin.kept.keys()) {
        if (const QJsonValue value = repeat.origin.kept.value(key); value != kept.value(key))
            keep(kept.contains(key) ? "repeat-" + key : key, value);
    }
    entry.origin.imported = entry.fields;
    return entry;
}

} // namespace

QList<EntryPtr> findMatches(const QList<EntryPtr> &existing, const QList<EntryPtr> &incoming)
{
    QHash<EntryId, EntryPtr> byId = entriesById(existing);
    QList<EntryPtr> matches;
    for (const EntryPtr &entry : incoming) {
        // Two different papers can derive the same id, each in its own file.
        const bool hasDerivedId = isPublication(*entry) && isForeign(*entry);
        matches.append(hasDerivedId ? nullptr : byId.take(entry->id));
    }
    QList<EntryPtr> free = existing;
    free.removeIf([&](const EntryPtr &entry) { return !byId.contains(entry->id); });
    matchPublications(free, incoming, matches);

    QSet<const Entry *> taken;
    for (const EntryPtr &match : std::as_const(matches))
        taken.insert(match.get());
    free.removeIf([&](const EntryPtr &entry) { return taken.contains(entry.get()); });
    matchByKey(free, incoming, matches);
    return matches;
}

QList<EntryPtr> withoutRepeats(const QList<EntryPtr> &publications)
{
    const auto identified = mapInParallel(publications, [](const EntryPtr &publication) {
        const Fingerprint print(*publication);
        Entry entry = *publication;
        entry.id = print.likelyIds().value(0);
        return std::pair(share(std::move(entry)), print);
    });
    PublicationIndex index;
    QList<EntryPtr> entries;
    for (const auto &[publication, print] : identified) {
        if (const qsizetype first = index.find(print, &Fingerprint::repeats, {}); first >= 0) {
            Entry merged = withBlanksFrom(*entries[first], *publication);
            merged.id = entries[first]->id;
            entries[first] = share(std::move(merged));
            index.add(print, first);
            continue;
        }
        index.add(print, entries.size());
        entries.append(publication);
    }
    return entries;
}

QList<std::pair<EntryPtr, EntryPtr>> findRepeats(const QList<EntryPtr> &entries)
{
    PublicationIndex publications;
    QHash<QString, EntryPtr> others;
    QList<std::pair<EntryPtr, EntryPtr>> pairs;
    for (qsizetype i = 0; i < entries.size(); ++i) {
        const EntryPtr &entry = entries[i];
        if (isPublication(*entry)) {
            // Without its origin, because only what prints makes a repeat.
            const Fingerprint print({.fields = entry->fields});
            if (const qsizetype first = publications.find(print, &Fingerprint::matches, {});
                first >= 0)
                pairs.append({entries[first], entry});
            publications.add(print, i);
        } else if (!entry->caption().isEmpty()) {
            const QString key =
                entry->matchKey()
                + matchForm(entry->fields.text("role") + u' ' + entry->fields.text("number") + u' '
                            + entry->fields.text("place"));
            if (const EntryPtr first = others.value(key))
                pairs.append({first, entry});
            else
                others.insert(key, entry);
        }
    }
    return pairs;
}

QList<EntryId> likelyIdsOf(const Entry &entry)
{
    const QList<EntryId> own{entry.id};
    return isPublication(entry) ? own + Fingerprint(entry).likelyIds() : own;
}

void deleteEntries(Profile &profile, const QList<EntryId> &ids, const QDateTime &now)
{
    const QSet<EntryId> doomed(ids.begin(), ids.end());
    for (const EntryPtr &entry : std::as_const(profile.entries)) {
        for (const EntryId &id :
             doomed.contains(entry->id) ? likelyIdsOf(*entry) : QList<EntryId>())
            profile.deletions.insert(id, now);
    }
    profile.entries.removeIf([&](const EntryPtr &entry) { return doomed.contains(entry->id); });
    // An entry that stays may have one of those ids as its own.
    for (const EntryPtr &entry : std::as_const(profile.entries))
        profile.deletions.remove(entry->id);
}

bool isForeign(const Entry &entry)
{
    // A correction by hand in native JSON leaves no time of editing.
    const auto isAsImported = [&](const QString &key) {
        return hasSameContent(entry.fields.value(key), entry.origin.imported.value(key));
    };
    return !entry.origin.source.isEmpty() && !entry.edited.isValid()
           && std::ranges::all_of(entry.fields.values().keys(), isAsImported);
}

} // namespace cursus
