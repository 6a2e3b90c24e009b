#pragma once

#include "compose/document.h"

#include <functional>

namespace cursus {

/// Shares `total` out among the columns. A short column gets what keeps it on one line, and the
/// others the rest by how much they hold. No word is broken unless the table is too narrow.
QList<double> tableWidths(const QList<TableColumn> &columns, double total,
                          const std::function<double(const RichText &)> &widthOf);

} // namespace cursus
