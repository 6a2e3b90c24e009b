#pragma once

#include "record/values/rich_text.h"

namespace cursus {

// Text as LaTeX that prints just that, whatever signs or commands it holds.

QString latexOf(const RichText &text);
/// Paragraphs, and lists in their environments.
QString latexOf(const LongText &text);

} // namespace cursus
