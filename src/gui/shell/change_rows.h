#pragma once

#include "merge/differences.h"

class QTreeWidgetItem;

namespace cursus {

/// A row that names an entry, with a child row for each field in which the two states differ.
/// Either state may be null. The caller owns the row.
QTreeWidgetItem *makeChangeRow(const EntryPtr &before, const EntryPtr &after);

/// Adds a child row for each change.
void addChangeRows(QTreeWidgetItem *parent, const QList<FieldChange> &changes);
void addChangeRow(QTreeWidgetItem *parent, const QString &label, const QString &text);

} // namespace cursus
