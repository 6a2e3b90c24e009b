#pragma once

#include "base/problem.h"
#include "merge/ledger.h"

// A `.cursus` bundle: a ZIP with the native JSON as profile.json, and the assets under assets/.

namespace cursus {

/// What a bundle knows of the exchanges between the user's computers.
struct BundleHistory
{
    /// Digests of this state of the profile and of earlier ones that travelled, newest first.
    QStringList lineage;
    /// Empty in a bundle that was not made from a library, or was made by Cursus 1.0.
    Ledger ledger;
};

Result<QByteArray> writeBundle(const Profile &profile, const BundleHistory &history = {});

/// True if a file begins as the bundles that Cursus writes do.
bool startsAsBundle(QByteArrayView start);
/// True for a bundle as Cursus wrote it, which may be larger than any other archive.
bool isOwnBundle(const QByteArray &bytes);

BundleHistory readBundleHistory(const QByteArray &bytes);

Result<Warned<Profile>> readBundle(const QByteArray &bytes);

} // namespace cursus
