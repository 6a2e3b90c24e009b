#pragma once

#include "layout/fonts.h"
#include "layout/pages.h"

class QPainter;

namespace cursus {

/// Paints a page for the preview, the printer and the PDF alike. The painter's coordinates are
/// units (see unitsPerPoint). Each of the page's runs is one call of drawGlyphRun(), in order.
void paintPage(QPainter &painter, const Page &page, FontCache &fonts);

} // namespace cursus
