#include "reading/page/columns.h"

#include "formats/building/found_dates.h"
#include "reading/text/headings.h"

#include <QMap>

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

/// What stands on one side of a gutter.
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

} // namespace

QList<Rows> flowsOf(const QList<Rows> &pages)
{
    QList<Rows> flows{{}};
    std::array<Rows, 2> columns;
    std::optional<Gutter> gutter;
    const auto closeColumns = [&] {
        flows << columns[0] << columns[1] << Rows();
        columns[0].clear();
        columns[1].clear();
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

} // namespace cursus::reading
