#pragma once

#include "layout/item_layout.h"

namespace cursus {

QList<TableCell> placeTableCells(const QList<TableColumn> &columns, const Column &whole,
                                 const Shaper &shaper);

Line layOutTableHead(const QList<TableColumn> &columns, const QList<TableCell> &cells,
                     const Shaper &shaper);
Flow layOutTableRow(const Item &item, const QList<TableCell> &cells, const Shaper &shaper);

} // namespace cursus
