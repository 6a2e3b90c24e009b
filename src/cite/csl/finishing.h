#pragma once

#include "cite/csl/locale.h"
#include "cite/parts/reference.h"

namespace cursus::csl {

/// Sets quotation marks, drops the punctuation that doubles where pieces meet, and resolves the
/// formatting.
Reference toReference(Output output, const Locale &locale);

} // namespace cursus::csl
