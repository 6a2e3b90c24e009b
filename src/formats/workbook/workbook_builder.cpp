#include "formats/workbook/workbook_builder.h"

#include "base/limits.h"
#include "base/tr.h"

#include <algorithm>

namespace cursus::workbook {

namespace {

/// What a cell costs beside its characters.
constexpr qint64 costOfCell = 4;
constexpr qsizetype mostSheets = 200;
/// Titles and headers, which become no entries.
constexpr qint64 spareRows = 1000;

} // namespace

void WorkbookBuilder::startSheet(const QString &name, bool isHidden)
{
    endSheet();
    m_sheet = {.name = name.left(200).simplified()};
    m_isSheetHidden = isHidden;
}

void WorkbookBuilder::hideColumns(qsizetype first, qsizetype last)
{
    QList<qsizetype> &hidden = m_sheet.hiddenColumns;
    for (qsizetype column = std::max<qsizetype>(first, 0);
         column <= last && column < table::mostColumns && hidden.size() < table::mostColumns;
         ++column)
        hidden.append(column);
}

void WorkbookBuilder::startRow(int line, bool isHidden)
{
    endRow();
    m_row = {.line = line, .isHidden = isHidden || m_isSheetHidden};
}

void WorkbookBuilder::setCell(qsizetype column, const Cell &cell)
{
    if (cell.text.size() > limits::fieldBytes)
        return fail(limits::tooLong({}));
    const QString text = table::trimmedCell(cell.text);
    if (text.isEmpty() || column < 0)
        return spend(cell.text.size());
    if (column >= table::mostColumns)
        return fail(table::tooManyColumns());
    put(m_row, column, {text, cell.isNumber});
}

void WorkbookBuilder::put(table::Row &row, qsizetype column, const Cell &cell)
{
    const qsizetype added = std::max<qsizetype>(column + 1 - row.cells.size(), 0);
    spend(cell.text.size() + (added * costOfCell));
    row.cells.resize(row.cells.size() + added);
    row.cells[column] = cell.text;
    if (cell.isNumber && cell.text.contains(u'.'))
        row.decimalColumns.append(column);
}

void WorkbookBuilder::repeatRow(qint64 times)
{
    const table::Row row = m_row;
    for (qint64 i = 0; i < times && !row.cells.isEmpty() && !hasFailed(); ++i) {
        endRow();
        m_row = row;
        m_row.line += int(i) + 1;
        spend(row.cells.join(QString()).size() + (row.cells.size() * costOfCell));
    }
}

void WorkbookBuilder::mergeDown(qsizetype column, int firstLine, int lastLine)
{
    spend(costOfCell);
    if (lastLine > firstLine && column >= 0 && column < table::mostColumns)
        m_merges.append({column, firstLine, lastLine});
}

void WorkbookBuilder::spend(qint64 cost)
{
    m_spent += cost;
    if (m_spent > limits::fileBytes) {
        fail({Tr::tr("the workbook’s cells hold too much: the limit is %1 MiB")
                  .arg(limits::fileBytes / limits::mebibyte)});
    }
}

void WorkbookBuilder::fail(const Problem &problem)
{
    if (hasFailed())
        return;
    m_failure = problem;
    if (!m_sheet.name.isEmpty() && m_row.line > 0)
        m_failure->place = table::placeIn(m_sheet, m_row.line);
}

void WorkbookBuilder::endRow()
{
    if (m_row.cells.isEmpty())
        return;
    ++m_rows;
    if (const auto allowed = limits::checkEntryCount(m_rows - spareRows); !allowed)
        fail(allowed.error());
    m_sheet.rows.append(std::exchange(m_row, {}));
}

void WorkbookBuilder::endSheet()
{
    endRow();
    QList<table::Row> &rows = m_sheet.rows;
    std::ranges::stable_sort(rows, {}, &table::Row::line);
    const QList<Merge> merges = std::exchange(m_merges, {});
    for (const auto &[column, firstLine, lastLine] : merges) {
        const auto top = std::ranges::lower_bound(rows, firstLine, {}, &table::Row::line);
        if (top == rows.end() || top->line != firstLine)
            continue;
        const Cell cell{top->cells.value(column), top->decimalColumns.contains(column)};
        for (auto row = top + 1; row != rows.end() && row->line <= lastLine && !hasFailed();
             ++row) {
            spend(costOfCell);
            put(*row, column, cell);
        }
    }
    if (!rows.isEmpty())
        m_sheets.append(std::exchange(m_sheet, {}));
    if (m_sheets.size() > mostSheets)
        fail({Tr::tr("the workbook has too many sheets: the limit is %1").arg(mostSheets)});
}

Result<QList<table::Sheet>> WorkbookBuilder::finish()
{
    endSheet();
    if (m_failure)
        return std::unexpected(*m_failure);
    if (m_sheets.isEmpty())
        return failure(Tr::tr("the workbook has nothing in its cells"));
    return m_sheets;
}

} // namespace cursus::workbook
