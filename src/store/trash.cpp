#include "store/trash.h"

#include "native/entry_json.h"
#include "store/bodies.h"

namespace cursus {

Result<QList<Trash::DeletedEntry>> Trash::entries(ProfileKey key)
{
    Database &database = *m_library.m_database;
    QList<DeletedEntry> all;
    const auto outcome = database.read([&] {
        QSqlQuery rows = database.run("SELECT body, time FROM deleted_entries WHERE profile = ? "
                                      "AND time >= ? ORDER BY time DESC",
                                      {qint64(key), oldestKept()});
        while (database.next(rows)) {
            all.append({share(entriesFromBodies(database, {rows.value(0).toByteArray()}).first()),
                        QDateTime::fromSecsSinceEpoch(rows.value(1).toLongLong())});
        }
    });
    return outcome.transform([&] { return all; });
}

Result<QList<Trash::DeletedProfile>> Trash::profiles()
{
    Database &database = *m_library.m_database;
    QList<DeletedProfile> all;
    const auto outcome = database.read([&] {
        QSqlQuery rows = database.run(
            "SELECT key, name, deleted FROM profiles WHERE deleted >= ? ORDER BY deleted DESC",
            {oldestKept()});
        while (database.next(rows)) {
            all.append({{ProfileKey(rows.value(0).toLongLong()), rows.value(1).toString()},
                        QDateTime::fromSecsSinceEpoch(rows.value(2).toLongLong())});
        }
    });
    return outcome.transform([&] { return all; });
}

Result<> Trash::restoreProfile(ProfileKey key)
{
    Database &database = *m_library.m_database;
    return database.write([&] {
        const QString name =
            database.value("SELECT name FROM profiles WHERE key = ?", {qint64(key)}).toString();
        database.run(
            "UPDATE profiles SET deleted = NULL, name = ?, revision = revision + 1 WHERE key = ?",
            {m_library.freeName(name, key), qint64(key)});
    });
}

Result<> Trash::purge()
{
    Database &database = *m_library.m_database;
    return database.write([&] {
        database.run("DELETE FROM deleted_entries WHERE time < ?", {oldestKept()});
        database.run("DELETE FROM profiles WHERE deleted < ?", {oldestKept()});
    });
}

void Trash::noteChanges(ProfileKey key, const QList<Difference> &changes)
{
    Database &database = *m_library.m_database;
    QSqlQuery put = database.prepare("REPLACE INTO deleted_entries VALUES (?, ?, ?, ?)");
    QSqlQuery take = database.prepare("DELETE FROM deleted_entries WHERE profile = ? AND id = ?");
    for (const Difference &change : changes) {
        const QString &id = change.entry().id.toString();
        if (!change.before)
            database.run(take, {qint64(key), id});
        else if (!change.after && !change.before->fields.isEmpty())
            database.run(put, {qint64(key), id, m_library.now(),
                               QString::fromUtf8(toBody(writeEntry(*change.before)))});
    }
}

qint64 Trash::oldestKept() const
{
    return m_library.m_clock().addDays(-daysKept).toSecsSinceEpoch();
}

} // namespace cursus
