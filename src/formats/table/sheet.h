#pragma once

#include "base/problem.h"

#include <QDate>

namespace cursus::table {

/// One row of a sheet, with every cell as text.
struct Row
{
    QStringList cells;
    /// Where the row begins in its file.
    int line = 0;
    bool isHidden = false;
    /// The columns in which a workbook holds a number with decimals, whose point is beyond doubt.
    QList<qsizetype> decimalColumns;
};

constexpr qsizetype mostColumns = 1000;

Problem tooManyColumns();

/// The day from which spreadsheets count their dates, unless a workbook says otherwise. Excel
/// counts a 29 February 1900, so this holds for every later date.
inline QDate usualEpoch()
{
    return QDate(1899, 12, 30);
}

/// The rows of a spreadsheet that have anything in them.
struct Sheet
{
    QList<Row> rows;
    QChar separator;
    /// These are for the sheets of a workbook.
    QString name;
    QList<qsizetype> hiddenColumns;

    qsizetype width() const;
};

/// Where a problem is: "12" in CSV, and "Grants!12" in a workbook.
QString placeIn(const Sheet &sheet, int line);

/// Without the invisible characters that come along when people paste into a cell.
QString trimmedCell(QString text);

/// Reads CSV with commas, semicolons, tabs or bars, whichever gives the most even rows.
Result<Sheet> readSheet(const QString &text);

/// The cells that a spreadsheet has put on the clipboard. An empty row between others stays.
Result<QList<QStringList>> readPastedCells(const QString &text);

} // namespace cursus::table
