#pragma once

#include "reading/text/line.h"

namespace cursus::reading {

/// Text that is copied from a page may have the number of a heading or an entry on a line of its
/// own, or with no space after it. This sets each before its words as a typist would.
Lines withDetachedNumbersPlaced(const Lines &lines);

} // namespace cursus::reading
