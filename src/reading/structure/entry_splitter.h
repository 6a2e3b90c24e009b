#pragma once

#include "reading/text/line.h"
#include "record/kind.h"

namespace cursus::reading {

/// Divides the lines of a section among its entries. Of all the ways to do that, it takes the one
/// in which the entries begin most alike and are each most like one whole entry. `kind` is null
/// where the heading names none.
QList<Lines> splitIntoEntries(const Lines &lines, const Kind *kind);

} // namespace cursus::reading
