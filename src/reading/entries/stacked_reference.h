#pragma once

#include "reading/entries/reference_parts.h"

namespace cursus::reading {

/// For a reference whose title and authors each have a line or a cell of their own. Empty for any
/// other.
std::optional<ReferenceParts> cutStackedReference(const RichText &text);

} // namespace cursus::reading
