#include "reading/page/running_heads.h"

#include "base/plain_text.h"
#include "reading/text/patterns.h"

#include <QSet>

namespace cursus::reading {
namespace {

/// No running head has more rows.
constexpr qsizetype deepestHead = 3;

/// Equal for a row and its likes on other pages.
QString recurringForm(const Row &row)
{
    QString form = matchForm(row.plain());
    form.removeIf([](QChar c) { return c.isDigit(); });
    return form;
}

bool isPageNumber(const Row &row, int page)
{
    static const QRegularExpression number = anyCase(
        R"(^\W*(?:(?:page|seite|p[aá]gina|p\.|第) ?)?(\d{1,3})(?: ?(?:/|of|von|de|sur) ?\d{1,3})? ?页?\W*$)");
    static const QRegularExpression nameAndNumber = exactCase(R"(^\D{3,40} [-–|·] (\d{1,3})$)");
    static const QRegularExpression ofAll =
        exactCase(R"( [|·] (\d{1,3}) ?(?:/|of|von|de|sur) ?\d{1,3}$)");
    const QString text = row.plain().simplified();
    return text.contains(number) || ofAll.match(text).captured(1).toInt() == page + 1
           || nameAndNumber.match(text).captured(1).toInt() == page + 1;
}

/// The top rows or the bottom ones, from the edge inwards.
QList<qsizetype> rowsAtEdge(const Rows &rows, bool isTop)
{
    QList<qsizetype> indexes;
    for (qsizetype i = 0; i < std::min(deepestHead, rows.size()); ++i)
        indexes.append(isTop ? i : rows.size() - 1 - i);
    return indexes;
}

Rows takeAtEdge(QList<Rows> &pages, bool isTop)
{
    QHash<QString, QSet<int>> pagesWith;
    for (const Rows &rows : std::as_const(pages)) {
        for (const qsizetype i : rowsAtEdge(rows, isTop))
            pagesWith[recurringForm(rows[i])].insert(rows[i].page);
    }
    pagesWith.remove({});
    // Left and right pages may differ, and the first may have none.
    const qsizetype fewest = std::max<qsizetype>(2, (pages.size() - 1) / 2);
    Rows taken;
    for (Rows &rows : pages) {
        qsizetype count = 0;
        for (const qsizetype i : rowsAtEdge(rows, isTop)) {
            const bool isOwnHeader = isTop && rows[i].page == 0;
            const bool recurs = pagesWith.value(recurringForm(rows[i])).size() >= fewest;
            if (!isPageNumber(rows[i], rows[i].page) && (!recurs || isOwnHeader))
                break;
            taken.append(rows[i]);
            ++count;
        }
        rows.remove(isTop ? 0 : rows.size() - count, count);
    }
    return taken;
}

} // namespace

Rows takeRunningHeads(QList<Rows> &pages)
{
    // Such a line at the top of a page only repeats a heading or an employer.
    static const QRegularExpression continued = anyCase(
        R"(\S ?[(（](?:continued|cont\.|cont['’]d|Fortsetzung|continuación|suite|续)[)）]$)");
    const Rows heads = takeAtEdge(pages, true);
    for (Rows &rows : pages) {
        if (!rows.isEmpty() && rows.first().page > 0
            && rows.first().plain().trimmed().contains(continued))
            rows.removeFirst();
    }
    return heads + takeAtEdge(pages, false);
}

} // namespace cursus::reading
