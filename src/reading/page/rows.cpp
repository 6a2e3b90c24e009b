#include "reading/page/rows.h"

#include <QMap>

#include <algorithm>

namespace cursus::reading {
namespace {

/// A justified line may stretch its spaces up to here, in ems.
constexpr double widestSpace = 1.15;
/// A tight table's columns are little further apart than a typewriter's words.
constexpr double narrowestColumnGap = 0.7;

/// Counts the cells that may begin at each x, rounded. Where many do, a narrower gap parts two.
QMap<int, int> edgesOf(const QList<Words> &lines)
{
    QMap<int, int> edges;
    for (const Words &line : lines) {
        for (qsizetype i = 0; i < line.size(); ++i) {
            if (i == 0 || line[i].left - line[i - 1].right > narrowestColumnGap * line[i].size)
                ++edges[qRound(line[i].left)];
        }
    }
    return edges;
}

QList<Cell> cellsOf(const Words &line, const QMap<int, int> &edges)
{
    QList<double> gaps;
    for (qsizetype i = 1; i < line.size(); ++i)
        gaps.append(line[i].left - line[i - 1].right);
    QList<double> sorted = gaps;
    std::ranges::sort(sorted);
    // In a badly justified line, every space is wide.
    const double usual = sorted.size() >= 4 ? sorted.at(sorted.size() / 3) : 0;

    QList<Cell> cells{{{line.first()}}};
    for (qsizetype i = 1; i < line.size(); ++i) {
        const double gap = gaps.at(i - 1);
        const double em = std::min(line[i].size, line[i - 1].size);
        const bool isWide = gap > widestSpace * em && (gap > 1.6 * usual || gap > 2.5 * em);
        // A short line shows no usual space, so one of a typewriter's must not count.
        const bool isAligned = gap > (usual > 0 ? 0.55 : 0.65) * em && gap > 1.4 * usual
                               && edges.value(qRound(line[i].left)) >= 3;
        if (isWide || isAligned)
            cells.emplace_back();
        cells.last().words.append(line[i]);
    }
    return cells;
}

/// Raised and lowered letters, and a date beside a larger title, stay on their row.
bool isOnLowerRow(const Word &word, const Word &firstOfRow)
{
    const double reach =
        std::min(0.22 * (word.size + firstOfRow.size), 0.7 * std::min(word.size, firstOfRow.size));
    return word.baseline - firstOfRow.baseline > reach;
}

} // namespace

RichText Cell::text() const
{
    RichText joined;
    for (qsizetype i = 0; i < words.size(); ++i) {
        const Word &word = words[i];
        if (i > 0) {
            // A space is in a style only between two words that both are.
            const Span &before = joined.spans().last();
            const Span &after = word.text.spans().first();
            const bool isApart = word.left - words[i - 1].right > 0.05 * word.size
                                 || word.baseline - words[i - 1].baseline > 0.8 * word.size;
            joined += Span{.text = isApart ? QString(" ") : QString(),
                           .bold = before.bold && after.bold,
                           .italic = before.italic && after.italic,
                           .link = before.link == after.link ? after.link : QString()};
        }
        joined += word.text;
    }
    return joined;
}

QString Row::plain() const
{
    QStringList texts;
    for (const Cell &cell : cells)
        texts.append(cell.plain());
    return texts.join(u'\t');
}

Rows rowsOf(Words words, int page)
{
    std::ranges::stable_sort(words, {}, &Word::baseline);
    QList<Words> lines;
    for (const Word &word : std::as_const(words)) {
        if (lines.isEmpty() || isOnLowerRow(word, lines.last().first()))
            lines.emplace_back();
        lines.last().append(word);
    }
    for (Words &line : lines)
        std::ranges::stable_sort(line, {}, &Word::left);

    const QMap<int, int> edges = edgesOf(lines);
    Rows rows;
    for (const Words &line : std::as_const(lines)) {
        const auto width = [](const Word &word) { return word.right - word.left; };
        rows.append({cellsOf(line, edges), std::ranges::max(line, {}, width).baseline, page});
    }
    return rows;
}

Words wordsIn(const Rows &rows)
{
    Words words;
    for (const Row &row : rows) {
        for (const Cell &cell : row.cells)
            words += cell.words;
    }
    return words;
}

} // namespace cursus::reading
