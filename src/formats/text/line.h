#pragma once

#include "record/values/rich_text.h"

namespace cursus::text {

/// One line or paragraph of a document, with what its layout says about it. A table's row is a line
/// with tabs between its cells.
struct Line
{
    RichText text;
    /// From 1 for the highest heading; 0 for any other line.
    int heading = 0;
    /// 1 for a list's item, 2 for a nested one.
    int listDepth = 0;
    /// After a blank line, or first in a paragraph that has several lines.
    bool afterGap = false;
    bool isIndented = false;
    /// The line before was only wrapped.
    bool continues = false;
    /// Nothing but links to other parts of the same page.
    bool isMenu = false;
    /// Words that the document hides or strikes out, and comments.
    bool isHidden = false;

    QString plain() const { return text.toString(); }
};

using Lines = QList<Line>;

/// The characters from `from` up to `to`, with their styles.
RichText sliced(const RichText &text, qsizetype from, qsizetype to);

/// Paragraphs and bullets, with wrapped lines joined, and without those that are hidden.
LongText longTextOf(const Lines &lines);

/// A table's row: the first lines of its cells as one, then their others. A row that only sets
/// whole parts of the page side by side gives those one after the other.
Lines rowOf(QList<Lines> cells);

/// One line for each with those that continue it.
Lines unwrapped(const Lines &lines);

} // namespace cursus::text
