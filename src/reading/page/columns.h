#pragma once

#include "reading/page/rows.h"

namespace cursus::reading {

/// The stretches of a document that are each read from top to bottom. Where pages have a sidebar,
/// the left column of all of them comes before the right one. A column of dates is no such stretch.
QList<Rows> flowsOf(const QList<Rows> &pages);

} // namespace cursus::reading
