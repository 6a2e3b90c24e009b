#pragma once

#include "cite/csl/locale.h"
#include "record/publication/csl_item.h"

namespace cursus::csl {

/// Renders a date element but for its own decoration. `yearSuffix` follows the year, and is
/// cleared if it was used.
Output renderDate(const Node &element, const CslDate &date, const Locale &locale,
                  QString &yearSuffix);

/// Text that sorts as the date does, in the parts that `element` shows, or all if it is null.
QString dateSortKey(const Node *element, const CslDate &date);

} // namespace cursus::csl
