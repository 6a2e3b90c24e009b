#pragma once

#include "formats/table/sheet.h"

namespace cursus::workbook {

/// Collects a workbook's cells into sheets, within the limits. A small file can describe very many
/// cells, so it is these that are counted.
class WorkbookBuilder
{
public:
    struct Cell
    {
        QString text;
        bool isNumber = false;
    };

    void startSheet(const QString &name, bool isHidden);
    void hideColumns(qsizetype first, qsizetype last);

    /// Lines count from 1, and columns from 0. An empty cell or row costs nothing.
    void startRow(int line, bool isHidden);
    void setCell(qsizetype column, const Cell &cell);
    /// Gives the row that was started last so many more times.
    void repeatRow(qint64 times);
    /// A cell that is merged down several rows speaks for each of them.
    void mergeDown(qsizetype column, int firstLine, int lastLine);

    void fail(const Problem &problem);
    bool hasFailed() const { return m_failure.has_value(); }
    /// Leaves out the sheets that have nothing in them, and fails if that is all.
    Result<QList<table::Sheet>> finish();

private:
    struct Merge
    {
        qsizetype column = 0;
        int firstLine = 0;
        int lastLine = 0;
    };

    void put(table::Row &row, qsizetype column, const Cell &cell);
    void spend(qint64 cost);
    void endRow();
    void endSheet();

    QList<table::Sheet> m_sheets;
    table::Sheet m_sheet;
    bool m_isSheetHidden = false;
    QList<Merge> m_merges;
    table::Row m_row;
    qint64 m_rows = 0;
    qint64 m_spent = 0;
    std::optional<Problem> m_failure;
};

} // namespace cursus::workbook
