#pragma once

#include "formats/members.h"
#include "record/profile.h"

namespace cursus::linkedin {

// LinkedIn's data export. Only the files about the career are opened, and not the messages and
// connections beside them.

bool recognises(const Members &members);
Result<Warned<Profile>> read(const Members &members);

} // namespace cursus::linkedin
