#pragma once

#include "maths/formula.h"

namespace cursus {

/// An equation of Word's own, as an `m:oMath` element of Office Math Markup.
QString toWordEquation(const Formula &formula);

} // namespace cursus
