#pragma once

#include "reading/page/rows.h"
#include "reading/text/line.h"

namespace cursus::reading {

/// How exact the positions of words are.
enum class Metrics {
    Typeset,
    /// They count the characters of text that was set in another font, or not at all.
    Counted,
};

/// Finds the running heads, the columns, the bullets and the wrapped lines of pages.
Lines linesOfPages(const QList<Words> &pages, Metrics metrics);

} // namespace cursus::reading
