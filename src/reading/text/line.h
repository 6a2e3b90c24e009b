#pragma once

#include "record/entry.h"

#include <QRectF>

namespace cursus::reading {

/// A rectangle on one of a PDF's pages, in points from its top left.
struct Area
{
    int page = 0;
    QRectF box;
};

/// Lines with more extra space than this between them, in ems, belong to different paragraphs.
constexpr double widestLineGap = 0.25;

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
    /// How much more space than usual is above it, in ems. Empty where that cannot be seen, as at
    /// the top of a page.
    std::optional<double> gap;
    /// Where it begins, a bullet included, in ems from the left.
    double indent = 0;
    /// The size of its first words against the document's usual one; 0 if unknown.
    double size = 0;
    /// Equal for lines whose first words have the same font and colour.
    QString face;
    /// Markup says that an entry begins here, as a table's row or a command like `\cventry` does.
    bool opensEntry = false;
    /// Markup says that it is a further line of an entry.
    bool isInEntry = false;
    /// It may be the rest of the line before, which was wrapped.
    bool continues = false;
    /// Nothing but links to other parts of the same page.
    bool isMenu = false;
    /// Words that the document hides or strikes out, and comments.
    bool isHidden = false;
    /// It recurs at the top or the bottom of the pages, or is among the file's properties.
    bool isRunning = false;
    /// Set if the line stands for a record of a bibliography, which needs no reading.
    EntryPtr cited;
    /// Where its rows are, if it comes from a PDF.
    QList<Area> areas;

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

/// Appends what was on the next line, with or without a space and a hyphen.
void appendWrapped(RichText &text, const RichText &next);

/// Joins each line with those that continue it.
Lines unwrapped(const Lines &lines);

} // namespace cursus::reading
