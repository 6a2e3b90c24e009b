#pragma once

#include "maths/node.h"

namespace cursus::maths {

/// The formula as one line of Unicode that reads one way only: "√(n+1)", "1/2", "¹⁴₆C".
QString plainFormOf(const Node &formula);

/// "²⁻" for a raised "2−". What Unicode has no raised or lowered form of follows a "^" or a "_".
QString plainScript(const QString &text, bool isRaised);

} // namespace cursus::maths
