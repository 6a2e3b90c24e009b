#pragma once

#include "reading/page/rows.h"

namespace cursus::reading {

/// Takes out the page numbers, and the lines that recur at the top or the bottom of the pages. The
/// first page keeps its top, which is often the CV's own header.
Rows takeRunningHeads(QList<Rows> &pages);

} // namespace cursus::reading
