#pragma once

#include "reading/text/headings.h"
#include "reading/text/line.h"

namespace cursus::reading {

/// The kind of each entry under one heading. It is the heading's, unless an entry's words or those
/// of its neighbours say more.
QList<const Kind *> kindsOf(const QList<Lines> &entries, const Topic &topic);

/// For an entry by itself.
const Kind &likelyKind(const Lines &lines, const Topic &topic);

/// For an entry whose kind nothing settles: the one that it is most like, or null.
const Kind *nearestKind(const Lines &lines);

} // namespace cursus::reading
