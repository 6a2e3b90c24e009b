#pragma once

#include "reading/structure/outline.h"

namespace cursus::reading {

/// Parts a passage at the lines that only lead the entries under them: a year, a university over
/// its courses, "Reviewer:" over a list of journals. Each becomes the lead of a passage.
QList<Passage> groupsOf(const Passage &passage);

} // namespace cursus::reading
