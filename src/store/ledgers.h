#pragma once

#include "merge/ledger.h"
#include "store/library.h"

namespace cursus {

/// The ledgers of a library's profiles, each under the Profile::ledgerName of the state it serves.
class Ledgers
{
public:
    explicit Ledgers(Library &library)
        : m_library(library)
    {
    }

    /// Empty for a profile that has exchanged nothing yet.
    Result<Ledger> of(ProfileKey key, const Profile &profile);
    /// The one that the profile names as it is stored, without reading the profile.
    Result<Ledger> ofStored(ProfileKey key);

    /// Call this before saving the profile, which only then begins to use the ledger.
    Result<> keep(ProfileKey key, const Profile &profile, const Ledger &ledger);

private:
    Result<Ledger> read(const QString &sql, const QVariantList &values);

    Library &m_library;
};

} // namespace cursus
