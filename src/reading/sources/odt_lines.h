#pragma once

#include "formats/members.h"
#include "reading/text/line.h"

namespace cursus::reading {

bool isOdt(const Members &members);

/// The text of an OpenDocument file, with its tables, frames and page headers. Tracked deletions
/// are left out.
Result<Lines> linesFromOdt(const Members &members);

} // namespace cursus::reading
