#pragma once

#include "layout/pages.h"

class QPDF;

namespace cursus {

/// Makes the text of a PDF that Qt painted from these pages extract as it was typed.
///
/// Qt never sees the text: it guesses each glyph's character from the font, which loses ligatures
/// and small capitals. This rewrites each font's ToUnicode map, and adds ActualText where one glyph
/// stands for different texts or several stand for one. May throw what libqpdf throws.
void makeTextExact(QPDF &pdf, const Pages &pages);

} // namespace cursus
