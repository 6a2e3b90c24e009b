#pragma once

#include "store/library.h"

#include <QDir>

namespace cursus {

/// Daily copies of a library, in the folder "<library>.backups" beside it.
class Backups
{
public:
    static constexpr int copiesKept = 14;

    struct Backup
    {
        QString path;
        QDate date;
    };

    explicit Backups(const QString &libraryPath);

    /// True if the file is missing or empty although backups of it exist.
    bool isLibraryLost() const;
    /// True if it is lost, or if SQLite finds it damaged.
    bool isLibraryDamaged() const;

    /// Keeps other users out of the library and of every copy of it.
    void restrictAllToOwner() const;

    /// Makes the day's copy unless it exists, and drops the oldest. A library that is damaged or
    /// has no profiles is not copied, so that it never pushes a good copy out.
    Result<> makeDaily(Library &library, QDate today) const;

    /// Makes the day's copy and only then erases what has been in the trash for too long.
    Result<> keepHouse(Library &library, QDate today) const;

    std::optional<Backup> newestGood() const;

    /// Moves the damaged library aside, and puts a copy of the backup in its place. Without a
    /// backup it starts an empty library, and moves the backups aside too, which that one's would
    /// push out.
    Result<> replaceLibrary(const std::optional<Backup> &backup) const;

private:
    /// Newest first.
    QList<Backup> all() const;

    QString m_libraryPath;
    QDir m_folder;
};

} // namespace cursus
