#pragma once

#include "base/problem.h"
#include "reading/text/line.h"

namespace cursus::reading {

// HTML and Markdown as lines, through Qt's parsers. Nothing that they refer to is loaded.

bool looksLikeHtml(const QString &text);
bool looksLikeMarkdown(const QString &text);

Result<Lines> linesFromHtml(const QString &html);
Result<Lines> linesFromMarkdown(const QString &markdown);

/// One value of a file whose texts are Markdown. Only bold, italics, code and links are read.
RichText inlineMarkdown(const QString &markdown);

} // namespace cursus::reading
