#pragma once

#include "compose/document.h"
#include "layout/theme.h"

namespace cursus {

/// One self-contained web page in the theme's accent colour. It loads nothing from elsewhere.
QByteArray writeHtml(const Document &document, const Theme &theme);

} // namespace cursus
