#pragma once

#include "core/record/entry.h"

class QTreeWidgetItem;

namespace cursus {

/// A row that names an entry, with a child row for each field in which the two states differ.
/// Either state may be null. The caller owns the row.
QTreeWidgetItem *makeChangeRow(const EntryPtr &before, const EntryPtr &after);

} // namespace cursus
