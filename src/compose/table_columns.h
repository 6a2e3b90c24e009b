#pragma once

#include "compose/document.h"
#include "select/vocabulary.h"

namespace cursus {

// The columns of a section that is set as a table.

/// Fills in the column's lengths. Returns whether all that it holds are figures.
bool measureColumn(TableColumn &column, const QList<DocumentSection> &groups);

/// The columns of a section's table, which all its groups share. Of the usual columns, those that
/// no item fills are left out.
QList<TableColumn> tableColumnsOf(const Section &section, const QList<DocumentSection> &groups,
                                  const Vocabulary &words, const QString &language);

/// Of the usual columns, takes out those that say the same in every row, and returns that as a
/// line.
RichText takeConstantColumns(QList<TableColumn> &columns, const QList<DocumentSection> &groups,
                             const Vocabulary &words);

} // namespace cursus
