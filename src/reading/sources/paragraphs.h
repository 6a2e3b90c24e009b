#pragma once

#include "reading/text/line.h"

namespace cursus::reading {

// What the paragraphs of all word processors have in common.

/// `layout` is that of the paragraph, and `texts` are what its line breaks part. A bullet or tabs
/// that were typed count as the list or the indent that they stand for.
Lines linesOfParagraph(Line layout, const QList<RichText> &texts);

void putAfterBlankLine(Line &line);

/// Adds the lines of the pages' headers and footers that say more than the body does, and turns
/// sizes in any unit into those that a Line has.
Lines wholeDocument(const Lines &headers, const Lines &body, const Lines &footers);

} // namespace cursus::reading
