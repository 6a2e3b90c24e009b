#pragma once

#include "merge/entry_update.h"

// A row of a workbook that Cursus wrote, which the user has edited and imports again.
//
// The row has a stamp: its entry's id, and a digest of each cell and of each item in its lists as
// they were written. So only what the user changed in the row is taken, and the entry keeps what a
// cell cannot show: its formulas and italics, its hidden bullets, and the edits made since.

namespace cursus {

/// The source of such a row's entry. Its origin's id is the stamp, and its origin's imported values
/// are those of the cells that are unchanged.
constexpr QLatin1StringView editedRowSource("cursus-workbook");

QString digestOfCell(const QString &header, const QString &text);
QString stampOf(const Entry &entry, const QStringList &header, const QStringList &cells);

bool isEditedRowOf(const Entry &row, const Entry &existing);
/// An emptied cell changes nothing, since no import deletes a field.
UpdatedEntry updatedByEditedRow(const Entry &existing, const Entry &row, QDate today);

} // namespace cursus
