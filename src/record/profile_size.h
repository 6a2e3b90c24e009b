#pragma once

#include "base/problem.h"
#include "record/profile.h"

namespace cursus {

/// An estimate of the bytes that a profile takes, in memory or as JSON, whichever is more.
qint64 sizeOf(const Profile &profile);

/// Refuses a profile with too many entries, or one too large to be read back from a backup.
Result<> checkSize(const Profile &profile);

} // namespace cursus
