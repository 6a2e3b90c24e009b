#include "reading/page/side_cells.h"

#include "formats/building/found_dates.h"
#include "reading/text/line_shapes.h"
#include "reading/text/patterns.h"

#include <QMap>

namespace cursus::reading {
namespace {

bool isOnlyDates(const Cell &cell)
{
    constexpr qsizetype mostWords = 6;
    if (cell.words.size() > mostWords)
        return false;
    const QString text = cell.plain();
    const QList<FoundDates> dates = findDates(text);
    return !dates.isEmpty() && dates.first().start == 0 && dates.first().end + 2 >= text.size();
}

/// Where the text beside the side column begins. Empty if the rows have no such column.
std::optional<double> mainEdgeOf(const Rows &rows, double em)
{
    double firstEnd = std::numeric_limits<double>::infinity();
    for (const Row &row : rows) {
        if (isOnlyDates(row.cells.first()))
            firstEnd = std::min(firstEnd, row.cells.first().right());
    }
    QMap<int, int> starts;
    for (const Row &row : rows) {
        for (const Cell &cell : row.cells) {
            if (cell.left() > firstEnd && cell.left() < firstEnd + (8 * em) && !isOnlyDates(cell))
                ++starts[qRound(cell.left())];
        }
    }
    const auto first = std::ranges::find_if(starts, [](int count) { return count >= 3; });
    if (first == starts.end())
        return std::nullopt;
    return first.key() - (0.3 * em);
}

/// The rows of one entry: those of its text, and those of its dates.
struct TableRow
{
    QList<qsizetype> dates;
    qsizetype top = 0;
};

/// Rows that have only dates in the side column, up to a heading or the end of the page.
class Table
{
public:
    Table(const Rows &rows, qsizetype first, double edge, double em);

    qsizetype end() const { return m_end; }
    /// Empty unless every date is level with the middle of its entry, and one of them plainly
    /// does not stand beside the first row.
    QList<TableRow> centredRows() const;

private:
    const Rows &m_rows;
    double m_em;
    qsizetype m_end;
    QList<qsizetype> m_texts;
    /// A range that is broken after its dash has two rows.
    QList<QList<qsizetype>> m_dates;
};

Table::Table(const Rows &rows, qsizetype first, double edge, double em)
    : m_rows(rows)
    , m_em(em)
    , m_end(first)
{
    for (; m_end < rows.size() && rows[m_end].page == rows[first].page; ++m_end) {
        const Cell &side = rows[m_end].cells.first();
        if (side.left() < edge && (side.right() > edge || !isOnlyDates(side)))
            break;
        if (rows[m_end].right() > edge)
            m_texts.append(m_end);
        if (side.left() >= edge)
            continue;
        const Row *above = m_dates.isEmpty() ? nullptr : &rows[m_dates.last().last()];
        if (!above || !isBrokenRange(above->cells.first().plain(), side.plain())
            || rows[m_end].baseline - above->baseline > 1.5 * em)
            m_dates.emplace_back();
        m_dates.last().append(m_end);
    }
}

QList<TableRow> Table::centredRows() const
{
    QList<TableRow> table;
    bool isPlainlyCentred = false;
    auto top = m_texts.begin();
    for (const QList<qsizetype> &dates : m_dates) {
        if (top == m_texts.end())
            return {};
        const Row &own = m_rows[dates.first()];
        const double middle =
            (own.firstWord().baseline + m_rows[dates.last()].firstWord().baseline) / 2;
        const double last = (2 * middle) - m_rows[*top].baseline;
        const auto distance = [&](qsizetype row) { return std::abs(m_rows[row].baseline - last); };
        auto bottom = top;
        while (bottom + 1 != m_texts.end() && distance(*(bottom + 1)) < distance(*bottom))
            ++bottom;
        const bool isBetweenRows =
            own.cells.size() == 1
            || std::abs(own.firstWord().baseline - own.cells[1].words.first().baseline)
                   > 0.1 * m_em;
        const double tolerance = isBetweenRows || isPlainlyCentred ? 0.9 : 0.35;
        if (distance(*bottom) > tolerance * m_em)
            return {};
        isPlainlyCentred = isPlainlyCentred || isBetweenRows || (table.isEmpty() && bottom != top);
        table.append({dates, *top});
        top = bottom + 1;
    }
    return isPlainlyCentred && top == m_texts.end() ? table : QList<TableRow>();
}

/// "Fall 2019, Spring" goes on in the next row, whatever stands beside it.
void gatherListsOfDates(Rows &rows, double em)
{
    static const QRegularExpression unfinished = exactCase(R"(\d{4},(?: \p{L}{3,9})?$)");
    constexpr qsizetype mostRows = 12;
    for (qsizetype first = 0; first < rows.size(); ++first) {
        if (rows[first].cells.size() < 2 || rows[first].cells.first().words.size() > 5)
            continue;
        Cell &side = rows[first].cells.first();
        const double edge = rows[first].cells[1].left();
        for (qsizetype i = first + 1; i < std::min(rows.size(), first + mostRows); ++i) {
            const bool isNear = rows[i].baseline - rows[i - 1].baseline < 1.5 * em;
            if (!isNear || !side.plain().contains(unfinished))
                break;
            if (!rows[i].cells.isEmpty() && rows[i].cells.first().right() < edge)
                side.words += rows[i].cells.takeFirst().words;
        }
    }
    rows.removeIf([](const Row &row) { return row.cells.isEmpty(); });
}

} // namespace

Rows withCentredDatesRaised(Rows rows, double em)
{
    const std::optional<double> edge = mainEdgeOf(rows, em);
    if (!edge)
        return rows;
    for (qsizetype first = 0; first < rows.size();) {
        const Table table(rows, first, *edge, em);
        for (const TableRow &entry : table.centredRows()) {
            Cell dates;
            for (const qsizetype row : entry.dates)
                dates.words += rows[row].cells.takeFirst().words;
            rows[entry.top].cells.prepend(dates);
        }
        first = std::max(table.end(), first + 1);
    }
    rows.removeIf([](const Row &row) { return row.cells.isEmpty(); });
    return rows;
}

Rows withSideCellsWhole(Rows rows, double em)
{
    gatherListsOfDates(rows, em);
    Rows whole;
    for (qsizetype i = 0; i < rows.size(); ++i) {
        const Row &row = rows[i];
        const auto isClose = [&](qsizetype lower) {
            return lower > 0 && lower < rows.size() && rows[lower].page == rows[lower - 1].page
                   && rows[lower].baseline - rows[lower - 1].baseline < 1.35 * em;
        };
        const bool isUnderSideCell =
            isClose(i) && row.cells.size() == 1 && whole.last().cells.size() > 1
            && row.right() < whole.last().cells[1].left() && row.right() - row.left() < 10 * em;
        if (!isUnderSideCell) {
            whole.append(row);
            continue;
        }
        Cell &side = whole.last().cells.first();
        const Cell &own = row.cells.first();
        const bool headsNextRow = isClose(i + 1) && rows[i + 1].left() > row.right();
        if (isOnlyDates(own) && isOnlyDates(side) && !isOpenRange(side.plain()) && !headsNextRow) {
            side.words.last().text += QString(",");
            side.words += own.words;
        } else if (own.plain().front().isLower() && side.plain().back().isLetter()
                   && side.right() - side.left() < 10 * em) {
            side.words += own.words;
        } else {
            whole.append(row);
        }
    }
    return whole;
}

} // namespace cursus::reading
