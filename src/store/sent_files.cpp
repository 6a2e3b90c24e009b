#include "store/sent_files.h"

#include "base/tr.h"
#include "store/database.h"
#include "store/history.h"

#include <QFileInfo>

namespace cursus {
namespace {

constexpr int draftsKeptADay = 10;
constexpr qint64 secondsInADay = 24LL * 60 * 60;

void dropVersionsWithoutFiles(Database &database)
{
    database.run(
        "DELETE FROM versions WHERE reason = ? AND key NOT IN (SELECT version FROM sent_files)",
        {int(History::Reason::Exported)});
}

} // namespace

Result<> SentFiles::note(ProfileKey key, const Profile &profile, QList<File> files)
{
    Database &database = *m_library.m_database;
    const QString atPath =
        "FROM sent_files JOIN versions ON versions.key = version "
        "WHERE profile = ? AND path = ? AND time >= ? ORDER BY sent_files.key DESC ";
    return database.write([&] {
        files.removeIf([&](const File &file) {
            return database.value("SELECT data " + atPath + "LIMIT 1", {qint64(key), file.path, 0})
                       .toByteArray()
                   == file.bytes;
        });
        if (files.isEmpty())
            return;
        QStringList names;
        for (const File &file : std::as_const(files))
            names.append(QFileInfo(file.path).fileName());
        const qint64 version = History(m_library).insert(key, profile, History::Reason::Exported,
                                                         names.join(", "), {});
        const qint64 midnight = m_library.now() - (m_library.now() % secondsInADay);
        for (const File &file : std::as_const(files)) {
            database.run("INSERT INTO sent_files (version, document, name, path, data) "
                         "VALUES (?, ?, ?, ?, ?)",
                         {version, file.document.toString(), file.name, file.path, file.bytes});
            database.run("DELETE FROM sent_files WHERE key IN (SELECT sent_files.key " + atPath
                             + "LIMIT -1 OFFSET ?)",
                         {qint64(key), file.path, midnight, draftsKeptADay});
        }
        dropVersionsWithoutFiles(database);
    });
}

Result<QList<SentFiles::File>> SentFiles::list(ProfileKey key)
{
    Database &database = *m_library.m_database;
    QList<File> all;
    const auto outcome = database.read([&] {
        QSqlQuery rows = database.run(
            "SELECT document, sent_files.name, path, sent_files.key, version, time FROM sent_files "
            "JOIN versions ON versions.key = version WHERE profile = ? "
            "ORDER BY version DESC, sent_files.key",
            {qint64(key)});
        while (database.next(rows)) {
            all.append({.document = VariantId(rows.value(0).toString()),
                        .name = rows.value(1).toString(),
                        .path = rows.value(2).toString(),
                        .key = rows.value(3).toLongLong(),
                        .version = rows.value(4).toLongLong(),
                        .time = QDateTime::fromSecsSinceEpoch(rows.value(5).toLongLong())});
        }
    });
    return outcome.transform([&] { return all; });
}

Result<QByteArray> SentFiles::bytesOf(const File &file)
{
    Database &database = *m_library.m_database;
    QVariant data;
    const auto outcome = database.read([&] {
        data = database.value("SELECT data FROM sent_files WHERE key = ?", {file.key});
        if (!data.isValid())
            database.fail(Tr::tr("the library no longer has this file"));
    });
    return outcome.transform([&] { return data.toByteArray(); });
}

Result<> SentFiles::forget(const File &file)
{
    Database &database = *m_library.m_database;
    return database.write([&] {
        database.run("DELETE FROM sent_files WHERE key = ?", {file.key});
        dropVersionsWithoutFiles(database);
    });
}

} // namespace cursus
