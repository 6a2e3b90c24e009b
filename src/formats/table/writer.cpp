#include "formats/table/writer.h"

#include <QRegularExpression>

namespace cursus::table {

namespace {

QString defused(const QString &cell)
{
    static const QRegularExpression formula(R"(^["\s]*[=+\-@＝＋－＠])");
    // A spreadsheet that expects the other separator starts a cell there, even inside quotes.
    static const QRegularExpression afterSeparator(R"((?<=[,;])(?="*[=+\-@]))");
    const QString text = cell.simplified().replace(afterSeparator, " ");
    return text.contains(formula) ? QString(u'\'' + text) : text;
}

QString written(const QList<QStringList> &rows, QChar separator, const QString &lineEnd)
{
    QString text;
    for (const QStringList &row : rows) {
        QStringList cells;
        for (const QString &raw : row) {
            QString cell = defused(raw);
            const bool needsQuotes = cell.contains(separator) || cell.contains(u'"');
            cells.append(needsQuotes ? QString(u'"' + cell.replace(u'"', R"("")") + u'"') : cell);
        }
        text += cells.join(separator) + lineEnd;
    }
    return text;
}

} // namespace

QByteArray writeCsv(const QList<QStringList> &rows, QChar separator)
{
    return QString(QChar(QChar::ByteOrderMark) + written(rows, separator, "\r\n")).toUtf8();
}

QString writeForPasting(const QList<QStringList> &rows)
{
    return written(rows, u'\t', "\n");
}

} // namespace cursus::table
