#pragma once

#include "base/tree.h"

namespace cursus::maths {

/// The TeX of a `math` element of presentation MathML, as treeFromMixedXml() gives it.
QString texOfMathml(const Tree &math);

} // namespace cursus::maths
