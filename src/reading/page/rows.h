#pragma once

#include "record/values/rich_text.h"

#include <QRgb>
#include <QSizeF>

namespace cursus::reading {

// Text that has only positions, as in a PDF, on its way to lines. Lengths are in any one unit, and
// the y axis points down.

/// A word, and where it stands on its page.
struct Word
{
    RichText text;
    double left = 0;
    double right = 0;
    double baseline = 0;
    double size = 0;
    /// Equal for words in the same font and colour.
    QString face;
    QRgb colour = 0;
};

using Words = QList<Word>;

/// The words of one page, which the review draws beside the entries.
struct Page
{
    QSizeF size;
    Words words;
};

/// Words with no more than a space between them.
struct Cell
{
    Words words;

    double left() const { return words.first().left; }
    double right() const { return words.last().right; }
    RichText text() const;
    QString plain() const { return text().toString(); }
};

/// All that stands on one baseline.
struct Row
{
    QList<Cell> cells;
    double baseline = 0;
    int page = 0;
    /// It stood in the margin, beside the row that follows it.
    bool isMarginHeading = false;

    double left() const { return cells.first().left(); }
    double right() const { return cells.last().right(); }
    const Word &firstWord() const { return cells.first().words.first(); }
    QString plain() const;
};

using Rows = QList<Row>;

/// From top to bottom, with the cells from left to right.
Rows rowsOf(Words words, int page);
Words wordsIn(const Rows &rows);

} // namespace cursus::reading
