#pragma once

#include "compose/document.h"

#include <QPainterPath>

namespace cursus {

/// An outline in a square from 0 to 1. It is drawn and not a glyph, so no text is made of it.
QPainterPath iconOf(HeaderContact::Type type);

} // namespace cursus
