#pragma once

#include "compose/document.h"

#include <QPainterPath>

namespace cursus {

/// An outline in a square from 0 to 1. It is drawn and not a glyph, so no text is made of it.
QPainterPath iconOf(const HeaderContact &contact);

/// The account's name if the contact links to a service that has an icon, and else its text.
RichText handleOf(const HeaderContact &contact);

} // namespace cursus
