#pragma once

#include "formats/table/mapping.h"
#include "record/profile.h"

namespace cursus::table {

/// The entries of a sheet, and the first cells whose reading the mapping leaves open.
struct SheetReading
{
    QList<Entry> entries;
    /// For each entry, whether its row is hidden.
    QList<bool> areHidden;
    Warnings warnings;
    QString doubtfulDate;
    QString doubtfulAmount;
};

/// One entry for each row under the header. A cell that reads two ways is kept as it was typed, and
/// its entry needs review. The mapping must have a kind.
SheetReading readRows(const Sheet &sheet, const Mapping &mapping,
                      const QString &source = "spreadsheet");

bool recognises(const QString &text, const Kind *kind, const QString &language);
/// A sheet whose mapping has no kind is left out with a warning. Fails if that leaves no entry. The
/// entries of hidden rows are hidden from the full CV.
Result<Warned<Profile>> read(const QList<MappedSheet> &sheets);

} // namespace cursus::table
