#pragma once

#include "formats/text/line.h"

namespace cursus::text {

/// Finds the bullets, the underlined headings, the columns and the wrapped lines of plain text.
Lines linesFromText(const QString &text);

} // namespace cursus::text
