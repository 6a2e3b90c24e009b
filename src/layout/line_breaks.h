#pragma once

#include "record/values/rich_text.h"

#include <QTextLayout>

namespace cursus {

/// The room for a paragraph's lines, in units.
struct Measure
{
    double width = 0;
    /// The indent of every line but the first.
    double hang = 0;
    /// A justified line can be a little too long, for its spaces will shrink.
    bool isJustified = false;
};

/// Breaks the layout, whose text is that of `spans`, into the lines that are best for the paragraph
/// as a whole: even, with few words parted, and with more than a short word on the last.
void breakLines(QTextLayout &layout, const QList<Span> &spans, const Measure &measure);

} // namespace cursus
