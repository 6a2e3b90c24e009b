#pragma once

#include "reading/text/line.h"

namespace cursus::reading {

/// A table's first row may name its columns. This moves that row into `taken`, and puts each name
/// that is a known label, such as "Role", before the cells of its column.
Lines withColumnsNamed(Lines lines, QStringList &taken);

} // namespace cursus::reading
