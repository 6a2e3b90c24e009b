#pragma once

#include "formats/members.h"
#include "reading/text/line.h"

namespace cursus::reading {

bool isDocx(const Members &members);

/// The text of a Word file, with its tables, text boxes, page headers and notes. Tracked deletions
/// are left out.
Result<Lines> linesFromDocx(const Members &members);

} // namespace cursus::reading
