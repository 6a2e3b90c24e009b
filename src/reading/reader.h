#pragma once

#include "base/problem.h"
#include "reading/draft.h"

namespace cursus::reading {

// Reading a CV: from its text to lines, and from the lines of any source to a draft.

/// Plain text, Markdown or HTML, whichever it is.
Result<Lines> linesOf(const QString &text);

/// True if the text has a CV's headings, or speaks of a career. Any text can be read all the same.
bool looksLikeCv(const QString &text);

/// `kind` is for the entries that stand under no heading; with it, they begin at the first line.
Result<Draft> draftOf(const Lines &lines, const Kind *kind = nullptr);

} // namespace cursus::reading
