#pragma once

#include "layout/pages.h"

namespace cursus {

/// A tagged PDF with the true text of each glyph, links and bookmarks. Equal pages give equal
/// bytes.
Result<QByteArray> writePdf(const Pages &pages);

} // namespace cursus
