#pragma once

#include "layout/fonts.h"
#include "layout/pages.h"

class QPainter;

namespace cursus {

/// Paints a page for the preview and the printer alike. The painter's coordinates are units (see
/// unitsPerPoint).
void paintPage(QPainter &painter, const Page &page, FontCache &fonts);

} // namespace cursus
