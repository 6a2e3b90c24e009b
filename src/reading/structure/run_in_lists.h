#pragma once

#include "reading/text/line.h"

namespace cursus::reading {

/// "Languages: English (native), French" and "Doctoral students: Teo Marn (2022); Ila Voss (2019)"
/// are several entries each. This gives each a line.
Lines withRunInListsParted(const Lines &lines, const Kind *kind);

} // namespace cursus::reading
