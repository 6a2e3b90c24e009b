#include "store/history.h"

#include "native/backup_json.h"
#include "store/bodies.h"

#include <QCryptographicHash>

namespace cursus {
namespace {

constexpr qint64 secondsBetweenVersions = 60LL * 60;
constexpr int versionsKeptForEachReason = 100;
constexpr int longestLineage = 200;

QString digestOf(const QByteArray &bytes)
{
    return QString::fromLatin1(
        QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).first(16).toHex());
}

/// The same for a profile under any name, in any library.
QString digestOf(Profile profile)
{
    profile.id = {};
    profile.name.clear();
    QCryptographicHash hash(QCryptographicHash::Sha256);
    printBackupJson(profile, [&](const QByteArray &piece) { hash.addData(piece); });
    return digestOf(hash.result());
}

QStringList lineageOf(const QVariant &column)
{
    return column.toString().split(u' ', Qt::SkipEmptyParts);
}

} // namespace

Result<QList<History::Version>> History::versions(ProfileKey key)
{
    Database &database = *m_library.m_database;
    QList<Version> all;
    const auto outcome = database.read([&] {
        QSqlQuery rows = database.run(
            "SELECT key, time, reason, name FROM versions WHERE profile = ? ORDER BY key DESC",
            {qint64(key)});
        while (database.next(rows)) {
            all.append({rows.value(0).toLongLong(),
                        QDateTime::fromSecsSinceEpoch(rows.value(1).toLongLong()),
                        Reason(rows.value(2).toInt()), rows.value(3).toString()});
        }
    });
    return outcome.transform([&] { return all; });
}

Result<Profile> History::load(qint64 version)
{
    Database &database = *m_library.m_database;
    Profile profile;
    const auto outcome = database.read([&] {
        const QVariant body = database.value("SELECT body FROM versions WHERE key = ?", {version});
        profile = profileFromBody(database, qUncompress(body.toByteArray()));
        QSqlQuery assets = database.run("SELECT name, media_type, data FROM version_assets "
                                        "JOIN shared_files USING (digest) WHERE version = ?",
                                        {version});
        profile.assets = assetsFromRows(database, assets);
    });
    return outcome.transform([&] { return profile; });
}

Result<> History::saveNamed(ProfileKey key, const Profile &profile, const QString &name)
{
    return m_library.m_database->write([&] { insert(key, profile, Reason::Named, name, {}); });
}

QStringList History::noteExport(ProfileKey key, const Profile &profile)
{
    Database &database = *m_library.m_database;
    QStringList lineage{digestOf(profile)};
    std::ignore = database.write([&] {
        QSqlQuery rows = database.run(
            "SELECT lineage FROM versions WHERE profile = ? ORDER BY key DESC", {qint64(key)});
        while (database.next(rows))
            lineage += lineageOf(rows.value(0));
        const bool isRepeated = lineage.value(1) == lineage.first();
        lineage.removeDuplicates();
        lineage = lineage.mid(0, longestLineage);
        if (!isRepeated)
            insert(key, profile, Reason::BundleExported, {}, lineage);
    });
    return lineage;
}

void History::noteImport(ProfileKey key, const Profile &profile, const QStringList &lineage)
{
    std::ignore = m_library.m_database->write(
        [&] { insert(key, profile, Reason::BundleImported, {}, lineage.mid(0, longestLineage)); });
}

void History::noteBeginning(ProfileKey key, const Profile &profile)
{
    std::ignore = m_library.m_database->write(
        [&] { insert(key, profile, Reason::Beginning, {}, {digestOf(profile)}); });
}

bool History::sharesStateWith(ProfileKey key, const QStringList &lineage)
{
    Database &database = *m_library.m_database;
    bool isShared = false;
    std::ignore = database.read([&] {
        QSqlQuery rows =
            database.run("SELECT lineage FROM versions WHERE profile = ?", {qint64(key)});
        while (!isShared && database.next(rows))
            isShared = std::ranges::any_of(lineageOf(rows.value(0)), [&](const QString &digest) {
                return lineage.contains(digest);
            });
    });
    return isShared;
}

std::optional<Profile> History::sharedState(ProfileKey key, const QStringList &lineage)
{
    Database &database = *m_library.m_database;
    std::optional<qint64> version;
    std::ignore = database.read([&] {
        QSqlQuery rows = database.run(
            "SELECT key, reason, lineage FROM versions WHERE profile = ? ORDER BY key DESC",
            {qint64(key)});
        while (!version && database.next(rows)) {
            const qsizetype age = lineage.indexOf(lineageOf(rows.value(2)).value(0));
            // A bundle that is imported again, as after an undo, must bring its changes again.
            const bool isThisBundle =
                age == 0 && Reason(rows.value(1).toInt()) == Reason::BundleImported;
            if (age >= 0 && !isThisBundle)
                version = rows.value(0).toLongLong();
        }
    });
    if (!version)
        return std::nullopt;
    const auto profile = load(*version);
    return profile ? std::optional(*profile) : std::nullopt;
}

void History::noteChange(const StoredProfile &before, const QList<Difference> &changes,
                         bool hadConflict)
{
    const QVariant last = m_library.m_database->value(
        "SELECT time FROM versions WHERE profile = ? ORDER BY key DESC LIMIT 1",
        {qint64(before.key)});
    const bool isDue =
        !last.isValid() || std::abs(m_library.now() - last.toLongLong()) >= secondsBetweenVersions;
    // Each keystroke in a custom section's title changes the category of all its entries.
    const auto isRecategorised = [](const Difference &change) {
        return change.before && change.after
               && fieldChanges(*change.before, *change.after).size() == 1
               && change.before->fields.value(key::category)
                      != change.after->fields.value(key::category);
    };
    // Quick typing can finish one entry and start the next within one save.
    const bool isLarge = changes.size() > 2 && !std::ranges::all_of(changes, isRecategorised);
    if (hadConflict)
        insert(before.key, before.profile, Reason::Conflict, {}, {});
    else if (isLarge || isDue)
        insert(before.key, before.profile, isLarge ? Reason::LargeChange : Reason::Automatic, {},
               {});
}

qint64 History::insert(ProfileKey key, const Profile &profile, Reason reason, const QString &name,
                       const QStringList &lineage)
{
    Database &database = *m_library.m_database;
    Profile withoutAssets = profile;
    withoutAssets.assets.clear();
    const QVariant version =
        database
            .run("INSERT INTO versions (profile, time, reason, name, lineage, body) "
                 "VALUES (?, ?, ?, ?, ?, ?)",
                 {qint64(key), m_library.now(), int(reason), name, lineage.join(u' '),
                  qCompress(printBackupJson(withoutAssets))})
            .lastInsertId();
    for (const auto &[assetName, asset] : profile.assets.asKeyValueRange()) {
        const QString digest = digestOf(asset.data);
        database.run("INSERT OR IGNORE INTO shared_files VALUES (?, ?)", {digest, asset.data});
        database.run("INSERT INTO version_assets VALUES (?, ?, ?, ?)",
                     {version, assetName, asset.mediaType, digest});
    }
    if (reason != Reason::Named && reason != Reason::Exported) {
        database.run("DELETE FROM versions WHERE key IN (SELECT key FROM versions "
                     "WHERE profile = ? AND reason = ? ORDER BY key DESC LIMIT -1 OFFSET ?)",
                     {qint64(key), int(reason), versionsKeptForEachReason});
    }
    return version.toLongLong();
}

} // namespace cursus
