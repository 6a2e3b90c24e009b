#pragma once

#include "compose/document.h"
#include "layout/theme.h"

namespace cursus {

// Where a theme wants the parts of an entry's rows, for every format that has pages.

/// False for a label in a theme that keeps to one column.
bool standsInMargin(const ItemRow &row, const Theme &theme);
/// Joins a subtitle to its title, or its place to it, where the theme has them so.
QList<ItemRow> withThemesSubtitles(const QList<ItemRow> &rows, const Theme &theme);
/// Moves a date or a label to where the theme has it.
ItemRow withThemesColumns(ItemRow row, const Theme &theme, bool hasMargin);
/// If the row is a reference, the item's keywords and links run on in it, and `footer` is cleared.
void moveFooterIntoReference(ItemRow &row, RichText &footer);
/// Between the section's entries, as a multiple of the theme's size.
double spacingFor(const DocumentSection &section, const Theme &theme);
/// The same above one entry, which may stand closer under its employer.
double spacingAbove(const NumberedItem &numbered, double spacing);

} // namespace cursus
