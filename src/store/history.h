#pragma once

#include "merge/differences.h"
#include "store/library.h"

namespace cursus {

/// Earlier states of the profiles in a library.
class History
{
public:
    /// Stored by number, so only ever add to the end.
    enum class Reason {
        Automatic,
        Named,
        Conflict,
        BundleExported,
        BundleImported,
        LargeChange,
        Beginning,
        Exported,
    };

    /// What a list shows of one earlier state.
    struct Version
    {
        qint64 key = 0;
        QDateTime time;
        Reason reason = Reason::Automatic;
        QString name;
    };

    explicit History(Library &library)
        : m_library(library)
    {
    }

    /// Newest first.
    Result<QList<Version>> versions(ProfileKey key);
    Result<Profile> load(qint64 version);
    /// A named version stays for as long as its profile does.
    Result<> saveNamed(ProfileKey key, const Profile &profile, const QString &name);

    /// Keeps the state that leaves as a bundle, and returns the lineage for it to carry: digests of
    /// this state and of those exchanged before. A library that cannot be written keeps nothing,
    /// which only makes a first merge coarser.
    QStringList noteExport(ProfileKey key, const Profile &profile);
    void noteImport(ProfileKey key, const Profile &profile, const QStringList &lineage);
    /// Keeps the state in which a profile was made from native JSON, as it may have been on another
    /// computer too.
    void noteBeginning(ProfileKey key, const Profile &profile);
    /// Whether this library knows of any state that a bundle with this lineage has had.
    bool sharesStateWith(ProfileKey key, const QStringList &lineage);
    /// The newest state that both this library and a bundle with this lineage have had.
    std::optional<Profile> sharedState(ProfileKey key, const QStringList &lineage);

private:
    friend class Library;
    friend class SentFiles;

    /// Inside the transaction of a save: keeps the state before it once an hour, before a change
    /// to several entries, and before a conflict overwrites another writer's value.
    void noteChange(const StoredProfile &before, const QList<Difference> &changes,
                    bool hadConflict);
    /// Returns the version's key.
    qint64 insert(ProfileKey key, const Profile &profile, Reason reason, const QString &name,
                  const QStringList &lineage);

    Library &m_library;
};

} // namespace cursus
