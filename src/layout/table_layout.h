#pragma once

#include "layout/item_layout.h"

namespace cursus {

/// Shares the width among the columns that have a head.
QList<Column> tableColumns(const QStringList &heads, const Column &whole, double gap);

Line layOutTableHead(const QStringList &heads, const QList<Column> &columns, const Shaper &shaper);

Flow layOutTableRow(const Item &item, const QList<Column> &columns, const Shaper &shaper);

} // namespace cursus
