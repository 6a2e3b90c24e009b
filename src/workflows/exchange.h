#pragma once

#include "formats/bundle.h"
#include "store/library.h"
#include "workflows/incoming.h"

// A library's side of carrying a profile between computers as a bundle.

namespace cursus {

/// Notes that this state leaves as a bundle, and returns what the bundle is to carry.
BundleHistory noteExport(Library &library, ProfileKey key, const Profile &profile);

/// Whether the incoming file is a bundle of this very profile. Neither a name nor an id tells,
/// because Cursus 1.0 gave all the profiles of one person the same id. It takes exchanges that the
/// two share or, before the first, the same name and beginning.
bool isCopyOf(Library &library, ProfileKey key, const Profile &profile, const Incoming &incoming);

/// The library's profile that the incoming file is a bundle of, under whatever name.
std::optional<StoredProfile> findCopy(Library &library, const Incoming &incoming);

/// For a bundle of which isCopyOf() holds.
Result<ImportPlan> planExchange(Library &library, ProfileKey key, const Profile &profile,
                                const Incoming &incoming, QDate today);

} // namespace cursus
