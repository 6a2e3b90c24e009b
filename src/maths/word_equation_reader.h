#pragma once

#include "base/tree.h"

namespace cursus::maths {

/// The TeX of an `oMath` element of a Word file, as treeFromXml() gives it.
QString texOfWordEquation(const Tree &equation);

} // namespace cursus::maths
