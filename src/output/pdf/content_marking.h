#pragma once

#include "layout/pages.h"

class QPDF;

namespace cursus {

/// Gives a PDF that Qt painted from these pages its tags, its links, and text that extracts as it
/// was typed. May throw what libqpdf throws.
void markContent(QPDF &pdf, const Pages &pages);

} // namespace cursus
