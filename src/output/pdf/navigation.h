#pragma once

#include "layout/pages.h"

class QPDF;

// These may throw what libqpdf throws.

namespace cursus {

/// Lays a link annotation over each stretch of linked text.
void addLinks(QPDF &pdf, const Pages &pages);

/// Adds a bookmark for each section's heading.
void addBookmarks(QPDF &pdf, const Pages &pages);

} // namespace cursus
