#include "formats/table/sheet.h"

#include "base/limits.h"
#include "base/tr.h"

#include <QHash>

namespace cursus::table {

namespace {

class Splitter
{
public:
    Splitter(QStringView text, QChar separator)
        : m_text(text)
        , m_separator(separator)
    {
    }

    Result<Sheet> split(qsizetype mostRows);

private:
    bool endsCell(qsizetype at) const
    {
        return at >= m_text.size() || m_text[at] == m_separator || m_text[at] == u'\n'
               || m_text[at] == u'\r';
    }
    std::optional<QString> takeQuoted();
    QString takeCell();

    QStringView m_text;
    QChar m_separator;
    qsizetype m_at = 0;
};

/// Empty unless a quotation mark closes the cell. One that only opens a title does not quote it.
std::optional<QString> Splitter::takeQuoted()
{
    qsizetype open = m_at;
    while (!endsCell(open) && m_text[open] == u' ')
        ++open;
    if (open >= m_text.size() || m_text[open] != u'"')
        return std::nullopt;
    qsizetype close = m_text.indexOf(u'"', open + 1);
    while (close >= 0 && m_text.mid(close + 1).startsWith(u'"'))
        close = m_text.indexOf(u'"', close + 2);
    qsizetype next = close + 1;
    while (close >= 0 && !endsCell(next) && m_text[next] == u' ')
        ++next;
    if (close < 0 || !endsCell(next))
        return std::nullopt;
    m_at = next;
    return m_text.sliced(open + 1, close - open - 1).toString().replace(R"("")", R"(")");
}

QString Splitter::takeCell()
{
    std::optional<QString> cell = takeQuoted();
    if (!cell) {
        const qsizetype start = m_at;
        while (!endsCell(m_at))
            ++m_at;
        cell = m_text.sliced(start, m_at - start).toString();
    }
    const QString text = trimmedCell(*cell);
    // The apostrophe that keeps a cell from being a formula is no part of it.
    const bool isGuarded =
        text.size() > 1 && text[0] == u'\'' && QStringView(u"=+-@").contains(text[1]);
    return isGuarded ? text.sliced(1) : text;
}

Result<Sheet> Splitter::split(qsizetype mostRows)
{
    Sheet sheet{.separator = m_separator};
    for (int line = 1; m_at < m_text.size() && sheet.rows.size() < mostRows;) {
        const qsizetype start = m_at;
        Row row{.line = line};
        for (bool hasMore = true; hasMore;) {
            row.cells.append(takeCell());
            if (row.cells.last().size() > limits::fieldBytes)
                return std::unexpected(limits::tooLong(QString::number(line)));
            hasMore = m_at < m_text.size() && m_text[m_at] == m_separator;
            m_at = std::min(m_at + 1, m_text.size());
        }
        line += int(m_text.sliced(start, m_at - start).count(u'\n'));
        if (!std::ranges::all_of(row.cells, &QString::isEmpty))
            sheet.rows.append(row);
    }
    return sheet;
}

/// How many rows have the commonest number of cells, and then that number.
std::pair<qsizetype, qsizetype> evennessOf(const Sheet &sheet)
{
    QHash<qsizetype, qsizetype> rowsByWidth;
    std::pair<qsizetype, qsizetype> best;
    for (const Row &row : sheet.rows) {
        const qsizetype width = row.cells.size();
        if (width > 1) {
            ++rowsByWidth[width];
            best = std::max(best, {rowsByWidth.value(width), width});
        }
    }
    return best;
}

} // namespace

Problem tooManyColumns()
{
    return {Tr::tr("the table has too many columns: the limit is %1").arg(mostColumns)};
}

QString placeIn(const Sheet &sheet, int line)
{
    return (sheet.name.isEmpty() ? QString() : sheet.name + u'!') + QString::number(line);
}

QString trimmedCell(QString text)
{
    return text.remove(QChar(0x200b)).replace(QChar::Nbsp, u' ').trimmed();
}

qsizetype Sheet::width() const
{
    qsizetype most = 0;
    for (const Row &row : rows) {
        const auto last =
            std::ranges::find_if_not(row.cells.rbegin(), row.cells.rend(), &QString::isEmpty);
        most = std::max(most, row.cells.rend() - last);
    }
    return most;
}

Result<Sheet> readSheet(const QString &text)
{
    constexpr qsizetype rowsTried = 200;
    // Excel reads a first line such as "sep=;".
    const bool isNamed = text.startsWith("sep=") && text.size() > 4;
    const QString body = isNamed ? text.mid(5) : text;
    const QString separators = isNamed ? text.mid(4, 1) : QString("\t;,|");
    const QChar separator = std::ranges::max(separators, {}, [&](QChar candidate) {
        return evennessOf(Splitter(body, candidate).split(rowsTried).value_or(Sheet()));
    });
    return Splitter(body, separator)
        .split(limits::entries + rowsTried)
        .and_then([](const Sheet &sheet) -> Result<Sheet> {
            if (sheet.width() > mostColumns)
                return std::unexpected(tooManyColumns());
            return sheet;
        });
}

Result<QList<QStringList>> readPastedCells(const QString &text)
{
    return Splitter(QString(text).replace("\r\n", "\n"), u'\t')
        .split(limits::entries)
        .transform([](const Sheet &sheet) {
            QList<QStringList> rows;
            int nextLine = 1;
            for (const Row &row : sheet.rows) {
                rows += QList<QStringList>(std::max(row.line - nextLine, 0),
                                           QStringList(row.cells.size()));
                rows.append(row.cells);
                nextLine = row.line + 1 + int(row.cells.join(QString()).count(u'\n'));
            }
            return rows;
        });
}

} // namespace cursus::table
