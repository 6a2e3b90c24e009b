#pragma once

#include "compose/document.h"
#include "compose/phrases.h"

namespace cursus {

/// Words one entry, by the function of its kind.
Item composeItem(const Entry &entry, const Wording &wording);

} // namespace cursus
