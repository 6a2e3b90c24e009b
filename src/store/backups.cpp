#include "store/backups.h"

#include "base/tr.h"
#include "store/database.h"
#include "store/private_files.h"
#include "store/trash.h"

#include <QStandardPaths>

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

bool Backups::isLibraryLost() const
{
    const QFileInfo file(m_libraryPath);
    return !file.isDir() && file.size() == 0 && !all().isEmpty();
}

bool Backups::isLibraryDamaged() const
{
    if (QFileInfo(m_libraryPath).size() == 0)
        return isLibraryLost();
    Database database(m_libraryPath);
    const auto checked = checkIntegrity(database);
    return !checked && checked.error().code == Problem::Code::Damaged;
}

void Backups::restrictAllToOwner() const
{
    const QFileInfo library(m_libraryPath);
    restrictToOwner(m_libraryPath);
    restrictToOwner(m_folder.path());
    for (const Backup &backup : all())
        restrictToOwner(backup.path);
    for (const QFileInfo &copy : library.dir().entryInfoList({"*.version-*", "*.damaged*"})) {
        if (copy.fileName().startsWith(library.fileName() + u'.'))
            restrictToOwner(copy.filePath());
    }
    // Any other folder may be shared on purpose.
    if (library.dir() == QDir(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)))
        restrictToOwner(library.path());
}

Result<> Backups::makeDaily(Library &library, QDate today) const
{
    const QString path = m_folder.filePath(today.toString(Qt::ISODate) + ".sqlite");
    if (QFile::exists(path))
        return {};
    const auto profiles = library.profiles();
    if (!profiles)
        return std::unexpected(profiles.error());
    if (profiles->isEmpty())
        return {};

    Database &database = *library.m_database;
    if (!createPrivateFolder(m_folder.path()))
        return failure(Tr::tr("the backup cannot be written"), {}, path);
    if (const auto copied =
            checkIntegrity(database).and_then([&] { return database.copyTo(path); });
        !copied)
        return copied;
    // What a process that was killed has left.
    for (const QFileInfo &part : m_folder.entryInfoList({"*.part"}, QDir::Files)) {
        if (part.lastModified().daysTo(QDateTime::currentDateTime()) > 1)
            QFile::remove(part.filePath());
    }
    for (const Backup &old : all().mid(copiesKept))
        QFile::remove(old.path);
    return {};
}

Result<> Backups::keepHouse(Library &library, QDate today) const
{
    return makeDaily(library, today).transform([&] { std::ignore = Trash(library).purge(); });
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

Result<> Backups::replaceLibrary(const std::optional<Backup> &backup) const
{
    QString aside = m_libraryPath + ".damaged";
    for (int number = 2; QFile::exists(aside) || QFile::exists(aside + ".backups"); ++number)
        aside = m_libraryPath + QString(".damaged-%1").arg(number);
    if (QFile::exists(m_libraryPath) && !QFile::rename(m_libraryPath, aside))
        return failure(Tr::tr("the damaged library cannot be moved aside"), {}, m_libraryPath);
    // SQLite would play a journal that is left over into the restored file.
    QFile::rename(m_libraryPath + "-journal", aside + "-journal");
    if (!backup && m_folder.exists() && !QDir().rename(m_folder.path(), aside + ".backups"))
        return failure(Tr::tr("the damaged library cannot be moved aside"), {}, m_folder.path());
    if (backup && !QFile::copy(backup->path, m_libraryPath)) {
        QFile::rename(aside, m_libraryPath);
        QFile::rename(aside + "-journal", m_libraryPath + "-journal");
        return failure(Tr::tr("the backup cannot be copied"), {}, backup->path);
    }
    return {};
}

QList<Backups::Backup> Backups::all() const
{
    QList<Backup> backups;
    for (const QFileInfo &file :
         QDir(m_folder.path())
             .entryInfoList({"*.sqlite"}, QDir::Files, QDir::Name | QDir::Reversed)) {
        if (const QDate date = QDate::fromString(file.completeBaseName(), Qt::ISODate);
            date.isValid())
            backups.append({file.filePath(), date});
    }
    return backups;
}

} // namespace cursus
