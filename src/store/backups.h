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

    /// True if SQLite finds the file damaged, or if it is empty although backups of it exist.
    bool isLibraryDamaged() const;

    /// Makes the day's copy unless it exists, and drops the oldest. A library that is damaged or
    /// has no profiles is not copied, so that it never pushes a good copy out.
    Result<> makeDaily(Library &library, QDate today) const;

    std::optional<Backup> newestGood() const;

    /// Moves the damaged library aside, then puts a copy of the backup, if one is given, in its
    /// place. Returns where the damaged file is now.
    Result<QString> replaceLibrary(const std::optional<Backup> &backup) const;

private:
    /// Newest first.
    QList<Backup> all() const;

    QString m_libraryPath;
    QDir m_folder;
};

} // namespace cursus
