#pragma once

#include "reading/page/rows.h"

namespace cursus::reading {

/// Where headings stand in the left margin, puts each into a row of its own.
Rows withMarginHeadingsApart(const Rows &rows);

} // namespace cursus::reading
