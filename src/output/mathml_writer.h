#pragma once

#include "maths/formula.h"

namespace cursus {

/// A `math` element of MathML Core, which browsers set without any script.
QString toMathml(const Formula &formula);

} // namespace cursus
