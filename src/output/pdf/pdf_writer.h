#pragma once

#include "layout/pages.h"

namespace cursus {

/// Paints the pages through QPdfWriter, then adds with libqpdf what Qt cannot write: the true text
/// of each glyph, tags, links, bookmarks and the language. Equal pages give equal bytes.
Result<QByteArray> writePdf(const Pages &pages);

/// Starts on another thread what a first PDF would otherwise wait for.
void prepareForPdf();

} // namespace cursus
