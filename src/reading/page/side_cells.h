#pragma once

#include "reading/page/rows.h"

namespace cursus::reading {

// Many CVs have a narrow column of dates or labels at the left of their text. These functions put
// each of its cells beside the first row of its entry. `em` is the size of most of the text.

/// For tables that centre a date beside the rows of its entry.
Rows withCentredDatesRaised(Rows rows, double em);

/// For a label that goes on in the next row, and for a further date under the first.
Rows withSideCellsWhole(Rows rows, double em);

} // namespace cursus::reading
