#pragma once

#include "compose/document.h"
#include "layout/flow.h"
#include "layout/shaper.h"

namespace cursus {

/// Where a section's items stand.
struct ItemColumns
{
    Column text;
    /// The width of the titles of labelled items, which line up within a section.
    double labelWidth = 0;

    bool operator==(const ItemColumns &) const = default;
};

Flow layOutItem(const Item &item, const ItemColumns &columns, const Shaper &shaper);

/// Paragraphs, and bullets with hanging indents.
Flow layOutText(const LongText &text, const Column &column, const Shaper &shaper);

/// Puts a short text, such as a number or a bullet, before a line's own.
void prependLabel(Line &line, const QList<Line> &label);

} // namespace cursus
