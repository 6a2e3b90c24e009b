#pragma once

#include "store/database.h"
#include "store/stored_profile.h"

// A profile's rows in the tables. These functions run inside a transaction.

namespace cursus {

/// Entries that equal those of `known` are shared with it, so that caches keep their results.
StoredProfile readRows(Database &database, ProfileKey key, const Profile &known = {});

/// Adds a profile without content, for writeRows() to fill.
StoredProfile insertRows(Database &database, const QString &name);

/// Writes only the rows in which `after` differs from what is stored.
StoredProfile writeRows(Database &database, const StoredProfile &stored, const Profile &after);

} // namespace cursus
