#pragma once

#include "formats/table/mapping.h"
#include "record/profile.h"

namespace cursus::table {

/// The entries of a sheet, and the first cells whose reading the mapping leaves open.
struct SheetReading
{
    QList<Entry> entries;
    Warnings warnings;
    QString doubtfulDate;
    QString doubtfulAmount;
};

/// One entry for each row under the header. A cell that reads two ways is kept as it was typed, and
/// its entry needs review. The mapping must have a kind.
SheetReading readRows(const Sheet &sheet, const Mapping &mapping,
                      const QString &source = "spreadsheet");

bool recognises(const QString &text, const Kind *kind, const QString &language);
/// Fails if the mapping has no kind, or if no row stands under the header.
Result<Warned<Profile>> read(const Sheet &sheet, const Mapping &mapping);

} // namespace cursus::table
