#include "reading/page/columns.h"

#include "formats/building/found_dates.h"
#include "reading/text/headings.h"

#include <QSet>

namespace cursus::reading {
namespace {

/// An empty strip between two columns, which goes from a row to the end of the page.
struct Gutter
{
    double x = 0;
    qsizetype firstRow = 0;
};

/// The first row from which no cell crosses this x.
qsizetype firstClearRow(const Rows &rows, double x)
{
    const auto crosses = [x](const Cell &cell) { return cell.left() < x && cell.right() > x; };
    qsizetype first = rows.size();
    while (first > 0 && std::ranges::none_of(rows[first - 1].cells, crosses))
        --first;
    return first;
}

struct Side
{
    int headings = 0;
    /// Cells of several words that are no date.
    int phrases = 0;

    bool isColumn() const { return headings > 0 && phrases >= 6 && phrases > 2 * headings; }
};

/// Both sides have headings and text of their own, which dates or margin headings do not.
bool partsColumns(const Rows &rows, Gutter gutter)
{
    std::array<Side, 2> sides;
    for (const Row &row : rows.sliced(gutter.firstRow)) {
        for (const Cell &cell : row.cells) {
            Side &side = sides.at(cell.left() < gutter.x ? 0 : 1);
            if (cell.words.size() <= 4 && isUsualHeading(cell.plain()))
                ++side.headings;
            else if (cell.words.size() >= 2 && findDates(cell.plain()).isEmpty())
                ++side.phrases;
        }
    }
    return sides[0].isColumn() && sides[1].isColumn();
}

std::optional<Gutter> findGutter(const Rows &rows)
{
    constexpr qsizetype fewestRows = 12;
    constexpr int mostTried = 4;
    if (rows.size() < fewestRows)
        return std::nullopt;
    const double left = std::ranges::min(rows, {}, &Row::left).left();
    const double width = std::ranges::max(rows, {}, &Row::right).right() - left;
    QMap<int, int> starts;
    for (const Row &row : rows) {
        for (const Cell &cell : row.cells) {
            if (cell.left() > left + (0.22 * width) && cell.left() < left + (0.8 * width))
                ++starts[int(cell.left())];
        }
    }
    int tried = 0;
    for (const auto &[x, count] : starts.asKeyValueRange()) {
        if (count < 2)
            continue;
        const Gutter gutter{x - 1.0, firstClearRow(rows, x - 1.0)};
        if (2 * gutter.firstRow > rows.size())
            continue;
        if (partsColumns(rows, gutter))
            return gutter;
        if (++tried == mostTried)
            break;
    }
    return std::nullopt;
}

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

QList<Rows> flowsOf(const QList<Rows> &pages)
{
    QList<Rows> flows{{}};
    std::array<Rows, 2> columns;
    std::optional<Gutter> gutter;
    const auto closeColumns = [&] {
        flows << std::exchange(columns[0], {}) << std::exchange(columns[1], {}) << Rows();
    };
    for (const Rows &rows : pages) {
        const bool goesOn = gutter && firstClearRow(rows, gutter->x) == 0;
        if (gutter && !goesOn)
            closeColumns();
        gutter = goesOn ? Gutter{gutter->x, 0} : findGutter(rows);
        flows.last() += rows.first(gutter ? gutter->firstRow : rows.size());
        if (!gutter || rows.isEmpty())
            continue;
        std::array<Words, 2> sides;
        for (const Word &word : wordsIn(rows.sliced(gutter->firstRow)))
            sides.at(word.left < gutter->x ? 0 : 1).append(word);
        columns[0] += rowsOf(sides[0], rows.first().page);
        columns[1] += rowsOf(sides[1], rows.first().page);
    }
    closeColumns();
    flows.removeIf([](const Rows &flow) { return flow.isEmpty(); });
    return flows;
}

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
