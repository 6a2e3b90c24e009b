#pragma once

#include "store/upkeep.h"
#include "workflows/environment.h"
#include "workflows/file_reading.h"
#include "workflows/incoming.h"

// Bibliographies and spreadsheets that are read again at each refresh.

namespace cursus {

/// For a file that has just been read with these options.
LinkedFile linkTo(const QString &path, const ReadOptions &options);

/// For LinkedFile::columns. They are kept by name, so that the user may move and add columns.
QJsonObject columnsOf(const QList<table::MappedSheet> &sheets);

/// Fails for a file that is missing, is only half written, or is of a sort that cannot be linked.
Result<Reading> readLinked(const LinkedFile &link, const QString &language);

/// Fails for a file that a refresh writes, which would read back its own output.
Result<> checkNotKept(const QString &path, const Upkeep &upkeep);

/// What the linked files say that the profile does not.
struct LinkedChanges
{
    /// It has an error for each file that changes nothing, because it cannot be read.
    Incoming incoming;
    /// Empty if no file could be read.
    std::optional<ImportPlan> plan;
    /// A notice for each entry that has left its file since that was last said.
    Warnings departures;
    /// What LinkedFile::gone becomes once it has been said, by path.
    QMap<QString, QStringList> gone;

    /// The number of entries that are new or changed.
    qsizetype count() const;
    void noteMentioned(Upkeep &upkeep) const;
};

LinkedChanges changesIn(const QList<LinkedFile> &links, const Profile &profile,
                        const Environment &environment);

} // namespace cursus
