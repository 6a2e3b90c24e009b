#pragma once

#include "reading/text/line.h"

namespace cursus::reading {

/// Text that is copied from a PDF may have a column of dates as a block after its entries. This
/// puts each date beside its entry, if the lines before the block divide evenly among the dates.
Lines withDetachedDatesPlaced(const Lines &lines);

} // namespace cursus::reading
