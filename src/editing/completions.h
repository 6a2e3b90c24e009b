#pragma once

#include "record/profile.h"

namespace cursus {

/// What the profile's other entries hold in this field and in those like it, most used first.
/// An employer, a university and a funder complete one another, as do all people.
QStringList completionsFor(const Profile &profile, const Field &field, const EntryId &except);

} // namespace cursus
