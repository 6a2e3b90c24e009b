#pragma once

#include "compose/document.h"

namespace cursus {

/// Plain text in UTF-8, with each link's address spelled out. Lines wrap at `width` columns,
/// or not at all for 0. A word that is longer than a line stays whole.
QByteArray writeText(const Document &document, int width);

} // namespace cursus
