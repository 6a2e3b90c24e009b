#include "store/backups.h"

#include "core/tr.h"
#include "store/database.h"

namespace cursus {
namespace {

Result<> checkIntegrity(Database &database)
{
    return database.read([&] {
        if (database.value("PRAGMA quick_check(1)").toString() != "ok")
            database.failAsDamaged();
    });
}

} // namespace

Backups::Backups(const QString &libraryPath)
    : m_libraryPath(libraryPath)
    , m_folder(libraryPath + ".backups")
{
}

bool Backups::isLibraryDamaged() const
{
    const QFileInfo file(m_libraryPath);
    if (file.size() == 0)
        return file.isFile() && !all().isEmpty();
    Database database(m_libraryPath);
    const auto checked = checkIntegrity(database);
    return !checked && Database::isDamage(checked.error());
}

Result<> Backups::makeDaily(Library &library, QDate today) const
{
    const QString path = m_folder.filePath(today.toString(Qt::ISODate) + ".sqlite");
    if (QFile::exists(path))
        return {};
    if (const auto profiles = library.profiles(); !profiles || profiles->isEmpty())
        return profiles.transform([](const auto &) {});

    // Under its true name only once it is whole.
    const QString unfinished = path + ".part";
    QFile::remove(unfinished);
    m_folder.mkpath(".");
    Database &database = *library.m_database;
    const auto copied = checkIntegrity(database).and_then(
        [&] { return database.runAlone("VACUUM INTO ?", {unfinished}); });
    if (!copied || !QFile::rename(unfinished, path)) {
        QFile::remove(unfinished);
        return copied ? failure(Tr::tr("the backup cannot be written"), {}, path) : copied;
    }
    for (const Backup &old : all().mid(copiesKept))
        QFile::remove(old.path);
    return {};
}

std::optional<Backups::Backup> Backups::newestGood() const
{
    for (const Backup &backup : all()) {
        Database database(backup.path);
        if (QFileInfo(backup.path).size() > 0 && checkIntegrity(database))
            return backup;
    }
    return std::nullopt;
}

Result<QString> Backups::replaceLibrary(const std::optional<Backup> &backup) const
{
    QString aside = m_libraryPath + ".damaged";
    for (int number = 2; QFile::exists(aside); ++number)
        aside = m_libraryPath + QString(".damaged-%1").arg(number);
    if (!QFile::rename(m_libraryPath, aside))
        return failure(Tr::tr("the damaged library cannot be moved aside"), {}, m_libraryPath);
    // SQLite would play a journal that is left over into the restored file.
    QFile::rename(m_libraryPath + "-journal", aside + "-journal");
    if (backup && !QFile::copy(backup->path, m_libraryPath)) {
        QFile::rename(aside, m_libraryPath);
        return failure(Tr::tr("the backup cannot be copied"), {}, backup->path);
    }
    return aside;
}

QList<Backups::Backup> Backups::all() const
{
    QList<Backup> backups;
    for (const QFileInfo &file :
         m_folder.entryInfoList({"*.sqlite"}, QDir::Files, QDir::Name | QDir::Reversed)) {
        if (const QDate date = QDate::fromString(file.completeBaseName(), Qt::ISODate);
            date.isValid())
            backups.append({file.filePath(), date});
    }
    return backups;
}

} // namespace cursus
