#pragma once

#include "reading/text/line.h"

namespace cursus::reading {

/// Finds the bullets, the underlined headings, the columns and the wrapped lines of plain text.
Lines linesFromText(const QString &text);

} // namespace cursus::reading
