#pragma once

#include "record/profile.h"

namespace cursus {

/// Names a profile within one library. Copies of a profile share its id, but never a key.
enum class ProfileKey : qint64 {};

/// A profile as the library held it at one revision.
struct StoredProfile
{
    ProfileKey key{};
    qint64 revision = 0;
    Profile profile;
};

} // namespace cursus
