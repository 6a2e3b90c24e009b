#pragma once

#include "formats/table/sheet.h"
#include "record/entry.h"

// Entries as the rows of a sheet that can be edited and imported again; see merge/edited_row.h.

namespace cursus::table {

/// The entries are of one kind. The last column, which is hidden, has their stamps. A cell longer
/// than `longestCell` is left empty, with a warning.
Warned<Sheet> sheetOf(const QString &name, const QList<EntryPtr> &entries, qsizetype longestCell);

/// The kind that the header of the stamps names. Null for any other header.
const Kind *kindOfStampHeader(const QString &header);

} // namespace cursus::table
