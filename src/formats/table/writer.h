#pragma once

#include <QStringList>

namespace cursus::table {

// Rows for a spreadsheet. No cell can start a formula.

/// CSV that Excel takes for UTF-8.
QByteArray writeCsv(const QList<QStringList> &rows, QChar separator = u',');

/// Cells between tabs, as a spreadsheet takes them from the clipboard.
QString writeForPasting(const QList<QStringList> &rows);

} // namespace cursus::table
