#pragma once

#include "reading/text/line.h"

namespace cursus::reading {

/// Takes out what belongs to the page and not to the career, which a new CV has its own of: titles,
/// menus, page numbers, dates of printing, and the labels of links that were not copied.
/// Those that have words are added to `taken`.
Lines withoutFurniture(const Lines &lines, QStringList &taken);

/// Takes out the remarks that some pages put under their headings after "//", into `taken`.
Lines withoutCaptions(const Lines &lines, QStringList &taken);

} // namespace cursus::reading
