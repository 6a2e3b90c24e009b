#include "gui/reports/pasted_affiliations.h"

#include "base/tr.h"
#include "compose/reports/affiliations.h"
#include "formats/table/sheet.h"

#include <QRegularExpression>

namespace cursus {

namespace {

/// Without heads, a name is followed by its affiliation, as in NSF's template.
QList<ListedAffiliation> namesWithAffiliations(const QList<QStringList> &rows)
{
    static const QRegularExpression code("^(?:[A-Z]:)?$");
    QList<ListedAffiliation> list = affiliationsIn(rows);
    if (!list.isEmpty())
        return list;
    for (const QStringList &cells : rows) {
        const qsizetype name = cells.value(0).contains(code) ? 1 : 0;
        list.append({cells.value(name), cells.value(name + 1)});
    }
    return list;
}

} // namespace

Result<QMap<qsizetype, QString>> pastedAffiliations(const QString &text,
                                                    const QList<Collaborator> &people,
                                                    const QList<qsizetype> &selectedRows)
{
    const auto rows = table::readPastedCells(text);
    if (!rows)
        return std::unexpected(rows.error());
    if (std::ranges::any_of(*rows, [](const QStringList &cells) { return cells.size() > 1; }))
        return matchAffiliations(namesWithAffiliations(*rows), people);

    QStringList column;
    for (const QStringList &cells : *rows)
        column.append(cells.value(0));
    // The head of a column that was copied whole would put everybody one row too low.
    if (column.value(0).endsWith("Affiliation", Qt::CaseInsensitive))
        column.removeFirst();

    QMap<qsizetype, QString> affiliations;
    if (column.size() == 1 && !selectedRows.isEmpty()) {
        for (const qsizetype row : selectedRows)
            affiliations.insert(row, column.first());
        return affiliations;
    }
    const qsizetype first = selectedRows.isEmpty() ? 0 : std::ranges::min(selectedRows);
    if (first + column.size() > people.size())
        return failure(Tr::tr("The pasted column has more cells than there are rows from the "
                              "selected one down. Select the row that its first cell belongs to."));
    for (qsizetype i = 0; i < column.size(); ++i) {
        if (!column[i].isEmpty())
            affiliations.insert(first + i, column[i]);
    }
    return affiliations;
}

} // namespace cursus
