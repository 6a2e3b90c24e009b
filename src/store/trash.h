#pragma once

#include "merge/differences.h"
#include "store/library.h"

namespace cursus {

/// The entries and profiles that were deleted in the last 30 days.
class Trash
{
public:
    static constexpr int daysKept = 30;

    struct DeletedEntry
    {
        EntryPtr entry;
        QDateTime time;
    };

    struct DeletedProfile
    {
        Library::Listing profile;
        QDateTime time;
    };

    explicit Trash(Library &library)
        : m_library(library)
    {
    }

    /// Newest first. An entry leaves the trash when its profile is saved with it again.
    Result<QList<DeletedEntry>> entries(ProfileKey key);
    Result<QList<DeletedProfile>> profiles();
    Result<> restoreProfile(ProfileKey key);

    /// Erases what is older than 30 days.
    Result<> purge();

private:
    friend class Library;

    /// Inside the transaction of a save.
    void noteChanges(ProfileKey key, const QList<Difference> &changes);
    qint64 oldestKept() const;

    Library &m_library;
};

} // namespace cursus
