#pragma once

#include "maths/formula.h"

namespace cursus::maths {

/// Whether LaTeX with amsmath and amssymb is sure to take the formula's source, and to do nothing
/// but set it.
bool isPortable(const Formula &formula);

/// The same formula in TeX that is portable. A character without a command stands in `\text`.
QString portableTexOf(const Formula &formula);

} // namespace cursus::maths
