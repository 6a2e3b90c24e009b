#include "reading/page/margin_headings.h"

#include "reading/text/headings.h"

#include <QMap>
#include <QSet>

namespace cursus::reading {
namespace {

/// The x at which most of the long cells begin.
double bodyEdgeOf(const Rows &rows)
{
    QMap<int, qsizetype> words;
    for (const Row &row : rows) {
        for (const Cell &cell : row.cells)
            words[int(cell.left())] += cell.words.size() >= 4 ? cell.words.size() : 0;
    }
    qsizetype all = 0;
    for (const qsizetype count : std::as_const(words))
        all += count;
    // A header may reach into the margin, but it has few of the words.
    qsizetype passed = 0;
    for (const auto &[x, count] : words.asKeyValueRange()) {
        passed += count;
        if (passed > all / 8)
            return x;
    }
    return 0;
}

/// Cells in the margin, one below the other, such as "Honors and" over "Awards".
struct MarginStack
{
    QList<qsizetype> rows;
    Cell cell;
};

QList<MarginStack> marginStacksOf(const Rows &rows)
{
    const double edge = bodyEdgeOf(rows);
    const double margin = std::ranges::min(rows, {}, &Row::left).left();
    QList<MarginStack> stacks;
    for (qsizetype i = 0; i < rows.size(); ++i) {
        const Cell &cell = rows[i].cells.first();
        const Word &word = cell.words.first();
        const auto isDigit = [](QChar c) { return c.isDigit(); };
        if (cell.right() > edge + word.size || cell.left() > (margin + (2 * edge)) / 3
            || std::ranges::any_of(cell.plain(), isDigit) || cell.plain().size() < 2)
            continue;
        const Row *last = stacks.isEmpty() ? nullptr : &rows[stacks.last().rows.last()];
        const bool goesOn = last && last->page == rows[i].page
                            && last->firstWord().face == word.face
                            && rows[i].baseline - last->baseline < 1.9 * word.size;
        if (!goesOn)
            stacks.emplace_back();
        // The words keep a space between them.
        const double shift = goesOn ? stacks.last().cell.right() + word.size - cell.left() : 0;
        for (Word moved : cell.words) {
            moved.left += shift;
            moved.right += shift;
            stacks.last().cell.words.append(moved);
        }
        stacks.last().rows.append(i);
    }
    return stacks;
}

} // namespace

Rows withMarginHeadingsApart(const Rows &rows)
{
    const QList<MarginStack> stacks = marginStacksOf(rows);
    QHash<QString, QSet<const Kind *>> topicsByFace;
    for (const MarginStack &stack : stacks) {
        const Kind *kind = topicOf(stack.cell.plain()).kind;
        if (kind && rows[stack.rows.first()].cells.size() > 1)
            topicsByFace[stack.cell.words.first().face].insert(kind);
    }
    QHash<qsizetype, Cell> headings;
    QSet<qsizetype> taken;
    for (const MarginStack &stack : stacks) {
        // A table of skills has such words too, but not that of the education.
        const QSet<const Kind *> topics = topicsByFace.value(stack.cell.words.first().face);
        const bool isBesideText = std::ranges::any_of(
            stack.rows, [&](qsizetype row) { return rows[row].cells.size() > 1; });
        if ((isBesideText || stack.rows.first() > 0) && topics.size() >= 3
            && (topics.size() >= 5 || topics.contains(&kindOf(KindId::Education)))) {
            headings.insert(stack.rows.first(), stack.cell);
            taken.unite({stack.rows.begin(), stack.rows.end()});
        }
    }
    Rows result;
    for (qsizetype i = 0; i < rows.size(); ++i) {
        Row row = rows[i];
        if (headings.contains(i))
            result.append({{headings.value(i)}, row.baseline, row.page, true});
        if (taken.contains(i))
            row.cells.removeFirst();
        if (!row.cells.isEmpty())
            result.append(row);
    }
    return result;
}

} // namespace cursus::reading
