#pragma once

#include "base/problem.h"
#include "compose/document.h"
#include "layout/theme.h"

namespace cursus {

/// A Word document with named styles, real lists, tab stops, links and page numbers, in the
/// theme's sizes and colours. Word breaks the pages itself, and the fonts are not embedded.
Result<QByteArray> writeDocx(const Document &document, const Theme &theme, Paper paper);

} // namespace cursus
