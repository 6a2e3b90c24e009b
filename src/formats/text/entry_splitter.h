#pragma once

#include "formats/text/line.h"
#include "record/kind.h"

namespace cursus::text {

/// Divides the lines of a section among its entries, by their dates and their layout. `kind` is
/// null where the heading names none.
QList<Lines> splitIntoEntries(const Lines &lines, const Kind *kind);

/// Whether a line after an entry's first describes it, as opposed to naming it.
bool isBody(const Line &line, const Kind *kind);

} // namespace cursus::text
