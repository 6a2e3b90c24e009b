#include "store/profile_rows.h"

#include "base/all_cores.h"
#include "base/tr.h"
#include "merge/differences.h"
#include "native/entry_json.h"
#include "native/native_json.h"
#include "store/bodies.h"

namespace cursus {
namespace {

QString headBody(Profile profile)
{
    profile.entries.clear();
    profile.assets.clear();
    return QString::fromUtf8(toBody(writeNativeJson(profile)));
}

/// True if the entries that stay are in their old order, with any new ones after them.
bool keepsOrder(const QList<EntryPtr> &before, const QList<EntryPtr> &after,
                const QHash<EntryId, EntryPtr> &afterById)
{
    auto next = after.begin();
    for (const EntryPtr &entry : before) {
        if (!afterById.contains(entry->id))
            continue;
        if ((*next)->id != entry->id)
            return false;
        ++next;
    }
    return true;
}

/// An entry that has no row yet gets the next position.
void putEntries(Database &database, qint64 key, const QList<EntryPtr> &entries, qint64 lastPosition)
{
    const QStringList bodies = mappedOnAllCores(entries, [](const EntryPtr &entry) {
        return QString::fromUtf8(toBody(writeEntry(*entry)));
    });
    QSqlQuery put =
        database.prepare("INSERT INTO entries VALUES (?, ?, ?, ?) "
                         "ON CONFLICT (profile, id) DO UPDATE SET body = excluded.body");
    for (qsizetype i = 0; i < entries.size(); ++i)
        database.run(put, {key, entries[i]->id.toString(), ++lastPosition, bodies[i]});
}

/// For the end of the list, from the first entry that came, went or moved.
void writeRest(Database &database, qint64 key, const QList<EntryPtr> &before,
               const QList<EntryPtr> &after)
{
    const auto beforeById = entriesById(before);
    const auto afterById = entriesById(after);
    QSqlQuery remove = database.prepare("DELETE FROM entries WHERE profile = ? AND id = ?");
    for (const EntryPtr &entry : before) {
        if (!afterById.contains(entry->id))
            database.run(remove, {key, entry->id.toString()});
    }

    qint64 position =
        database.value("SELECT max(position) FROM entries WHERE profile = ?", {key}).toLongLong();
    QList<EntryPtr> changed = after;
    changed.removeIf(
        [&](const EntryPtr &entry) { return isSame(entry, beforeById.value(entry->id)); });
    putEntries(database, key, changed, position);
    if (keepsOrder(before, after, afterById))
        return;
    QSqlQuery move =
        database.prepare("UPDATE entries SET position = ? WHERE profile = ? AND id = ?");
    for (const EntryPtr &entry : after)
        database.run(move, {++position, key, entry->id.toString()});
}

void writeEntries(Database &database, qint64 key, const QList<EntryPtr> &before,
                  const QList<EntryPtr> &after)
{
    const qsizetype aligned = alignedCount(before, after);
    QList<EntryPtr> edited;
    for (qsizetype i = 0; i < aligned; ++i) {
        if (!isSame(before[i], after[i]))
            edited.append(after[i]);
    }
    putEntries(database, key, edited, 0);
    if (aligned < std::max(before.size(), after.size()))
        writeRest(database, key, before.sliced(aligned), after.sliced(aligned));
}

void writeAssets(Database &database, qint64 key, const QMap<QString, Asset> &before,
                 const QMap<QString, Asset> &after)
{
    for (const QString &name : before.keys()) {
        if (!after.contains(name))
            database.run("DELETE FROM assets WHERE profile = ? AND name = ?", {key, name});
    }
    for (const auto &[name, asset] : after.asKeyValueRange()) {
        if (!before.contains(name) || before.value(name) != asset)
            database.run("REPLACE INTO assets VALUES (?, ?, ?, ?)",
                         {key, name, asset.mediaType, asset.data});
    }
}

} // namespace

StoredProfile readRows(Database &database, ProfileKey key, const Profile &known)
{
    QSqlQuery head = database.run(
        "SELECT revision, name, body, ledger FROM profiles WHERE key = ? AND deleted IS NULL",
        {qint64(key)});
    if (!database.next(head)) {
        database.fail(Tr::tr("the profile is no longer in the library"));
        return {};
    }
    Profile profile = profileFromBody(database, head.value(2).toByteArray());
    profile.name = head.value(1).toString();
    profile.ledgerName = head.value(3).toString();

    const auto knownById = entriesById(known.entries);
    QSqlQuery entries = database.run(
        "SELECT id, body FROM entries WHERE profile = ? ORDER BY position", {qint64(key)});
    QList<EntryId> ids;
    QByteArrayList bodies;
    while (database.next(entries)) {
        ids.append(EntryId(entries.value(0).toString()));
        bodies.append(entries.value(1).toByteArray());
    }
    for (Entry &entry : entriesFromBodies(database, bodies)) {
        entry.id = ids.takeFirst();
        const EntryPtr old = knownById.value(entry.id);
        profile.entries.append(old && *old == entry ? old : share(entry));
    }

    QSqlQuery assets =
        database.run("SELECT name, media_type, data FROM assets WHERE profile = ?", {qint64(key)});
    profile.assets = assetsFromRows(database, assets);
    return {key, head.value(0).toLongLong(), profile};
}

StoredProfile insertRows(Database &database, const QString &name)
{
    const QSqlQuery inserted =
        database.run("INSERT INTO profiles (name, revision, body) VALUES (?, 0, '{}')", {name});
    return {ProfileKey(inserted.lastInsertId().toLongLong())};
}

StoredProfile writeRows(Database &database, const StoredProfile &stored, const Profile &after)
{
    const auto key = qint64(stored.key);
    database.run("UPDATE profiles SET name = ?, revision = ?, body = ?, ledger = ? WHERE key = ?",
                 {after.name, stored.revision + 1, headBody(after), after.ledgerName, key});
    writeEntries(database, key, stored.profile.entries, after.entries);
    writeAssets(database, key, stored.profile.assets, after.assets);
    return {stored.key, stored.revision + 1, after};
}

} // namespace cursus
