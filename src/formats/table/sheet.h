#pragma once

#include "base/problem.h"

namespace cursus::table {

struct Row
{
    QStringList cells;
    /// Where the row begins in its file.
    int line = 0;
};

/// The rows of a spreadsheet that have anything in them.
struct Sheet
{
    QList<Row> rows;
    QChar separator;

    qsizetype width() const;
};

/// Reads CSV with commas, semicolons, tabs or bars, whichever gives the most even rows.
Result<Sheet> readSheet(const QString &text);

} // namespace cursus::table
