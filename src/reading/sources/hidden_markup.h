#pragma once

#include "reading/text/line.h"

// Taking out of Markdown and HTML what a reader of the page never sees.

namespace cursus::reading {

/// Removes the comments of HTML, Liquid, Obsidian and Markdown, and returns them as hidden lines.
Lines takeComments(QString &markdown);

/// Leaves of Markdown's front matter the name and the contacts, and returns the rest.
Lines takeFrontMatter(QString &markdown);

/// Removes the elements that an attribute or a plain rule of the page's own style sheet hides, and
/// returns their words as hidden lines.
Lines takeHiddenElements(QString &html);

} // namespace cursus::reading
