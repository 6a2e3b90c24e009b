#pragma once

#include "compose/arrangement.h"
#include "compose/document.h"
#include "compose/phrases.h"

namespace cursus {

/// Fills the arrangement's rows or columns with the entry's fields.
Item composeItem(const Entry &entry, const Wording &wording, const Arrangement &arrangement);

} // namespace cursus
