#pragma once

#include "layout/pages.h"

class QPDF;

namespace cursus {

/// Adds a bookmark for each section's heading. May throw what libqpdf throws.
void addBookmarks(QPDF &pdf, const Pages &pages);

} // namespace cursus
