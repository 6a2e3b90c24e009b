#pragma once

#include "compose/document.h"
#include "layout/flow.h"
#include "layout/shaper.h"

namespace cursus {

/// Where a section's items stand. A column that the section lacks has no width.
struct ItemColumns
{
    Column text;
    /// For dates and labels, in a theme that has them at the left.
    Column margin;
    Column number;
    /// The width of the titles of labelled items, which line up within a section.
    double labelWidth = 0;
    /// In a table, the columns for Item::cells().
    QList<Column> cells;

    bool operator==(const ItemColumns &) const = default;
};

Flow layOutItem(const Item &item, const ItemColumns &columns, const Shaper &shaper);

/// Paragraphs, and bullets with hanging indents.
Flow layOutText(const LongText &text, const Column &column, const Shaper &shaper,
                const TextStyle &style = {.alignment = Qt::AlignJustify});

} // namespace cursus
