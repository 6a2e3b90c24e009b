#include "reading/structure/named_columns.h"

#include "formats/building/found_dates.h"
#include "reading/text/lexicon.h"
#include "reading/text/line_shapes.h"
#include "reading/text/patterns.h"

#include <algorithm>

namespace cursus::reading {
namespace {

bool couldNameColumn(const QString &cell)
{
    constexpr qsizetype tooLong = 20;
    return cell.size() < tooLong && findDates(cell).isEmpty() && !isOrganization(cell);
}

/// How many cells a row needs before it counts as the names of columns.
qsizetype fewestColumnsFor(const QStringList &names)
{
    static const QRegularExpression date =
        anyCase(R"(^(?:dates?|years?|period|datum|jahr|année|año|fecha)$)");
    if (names.indexOf(date) >= 0)
        return 2;
    // An entry's own first line may have as many short cells.
    const bool couldBeEntry =
        isRole(names.first()) || isRegion(names.last().section(u',', -1).trimmed());
    return couldBeEntry ? 4 : 3;
}

/// "Course" and "Students" name columns even over rows without dates.
bool areUsualNames(const QStringList &names)
{
    static const QRegularExpression usual = anyCase(
        R"(^(?:course|code|title|name|students?|enroll?ment|role|journal|publisher|level|institution|amount|funder)$)");
    return names.size() > 1 && names.filter(usual).size() == names.size();
}

void labelCells(Line &row, const QStringList &names)
{
    const QString text = row.plain();
    if (text.count(u'\t') != names.size() - 1)
        return;
    // From the right, so that the other cells keep their places.
    for (qsizetype column = names.size() - 1; column > 0; --column) {
        const QString label = names[column] + ": ";
        const qsizetype at = text.section(u'\t', 0, column - 1).size() + 1;
        if (!labelOf(label).isEmpty())
            row.text = sliced(row.text, 0, at) + label + sliced(row.text, at, row.plain().size());
    }
}

} // namespace

Lines withColumnsNamed(Lines lines, QStringList &taken)
{
    if (lines.size() < 3)
        return lines;
    const QStringList names = lines.at(0).plain().split(u'\t');
    const QString firstEntry = lines.at(1).plain();
    const bool couldBeNames = names.size() >= fewestColumnsFor(names)
                              && std::ranges::all_of(names, couldNameColumn)
                              && !findDates(firstEntry).isEmpty();
    if (firstEntry.count(u'\t') != names.size() - 1 || (!couldBeNames && !areUsualNames(names)))
        return lines;
    taken.append(lines.takeFirst().plain());
    for (Line &row : lines)
        labelCells(row, names);
    return lines;
}

} // namespace cursus::reading
