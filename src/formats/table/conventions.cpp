#include "formats/table/conventions.h"

#include <QLocale>
#include <QRegularExpression>

namespace cursus::table {

namespace {

const QRegularExpression &numericDate()
{
    static const QRegularExpression date(
        // Day and month in either order, and the year.
        R"((?<![\d/.])(?<!\d-)(\d\d?)([/.-])(\d\d?)\2(\d{4}|\d\d)(?![\d/.]))"
        // The time, which is dropped.
        R"((?: \d\d?:\d\d(?::\d\d)?(?: [AP]M)?)?)");
    return date;
}

std::optional<bool> dayFirstIn(const QRegularExpressionMatch &date)
{
    if (date.captured(2) == u'.' || date.captured(1).toInt() > 12)
        return true;
    return date.captured(3).toInt() > 12 ? std::optional(false) : std::nullopt;
}

std::optional<bool> decimalCommaIn(const QString &cell)
{
    static const QRegularExpression comma(R"(\d,\d\d?(?![\d,])|\.\d{3}\.\d{3})");
    static const QRegularExpression point(R"(\d\.\d\d?(?![\d.])|,\d{3},\d{3})");
    if (cell.contains(comma))
        return true;
    return cell.contains(point) ? std::optional(false) : std::nullopt;
}

/// What the cells of a sheet show of one convention.
class Votes
{
public:
    void add(std::optional<bool> vote)
    {
        if (!vote.has_value())
            return;
        if (*vote)
            m_hasYes = true;
        else
            m_hasNo = true;
    }

    /// Empty unless there are votes and they all agree.
    std::optional<bool> verdict() const
    {
        if (m_hasYes == m_hasNo)
            return std::nullopt;
        return m_hasYes;
    }

private:
    bool m_hasYes = false;
    bool m_hasNo = false;
};

/// Two digits stand for a year from 1950 to 2049.
int fullYearOf(int year)
{
    if (year >= 100)
        return year;
    return year < 50 ? 2000 + year : 1900 + year;
}

const Field *fieldOf(const Mapping &mapping, qsizetype column)
{
    return mapping.kind ? mapping.kind->field(mapping.targets.value(column)) : nullptr;
}

} // namespace

bool holdsDates(const Mapping &mapping, qsizetype column)
{
    const Field *field = fieldOf(mapping, column);
    const QString target = mapping.targets.value(column);
    return target == Mapping::start || target == Mapping::end
           || (field && field->type == ValueType::Dates);
}

bool holdsAmounts(const Mapping &mapping, qsizetype column)
{
    const Field *field = fieldOf(mapping, column);
    return field && field->type == ValueType::Money;
}

void settleConventions(Mapping &mapping, const Sheet &sheet)
{
    Votes dayFirst;
    Votes decimalComma;
    for (qsizetype column = 0; column < mapping.targets.size(); ++column) {
        const bool isDate = holdsDates(mapping, column);
        const bool isAmount = holdsAmounts(mapping, column);
        if (!isDate && !isAmount)
            continue;
        for (const Row &row : sheet.rows.mid(mapping.headerRow + 1)) {
            const QString cell = row.cells.value(column);
            if (isAmount && !row.decimalColumns.contains(column))
                decimalComma.add(decimalCommaIn(cell));
            if (!isDate)
                continue;
            for (const QRegularExpressionMatch &date : numericDate().globalMatch(cell))
                dayFirst.add(dayFirstIn(date));
        }
    }
    mapping.isDayFirst = dayFirst.verdict();
    mapping.hasDecimalComma = decimalComma.verdict();
}

QString inPlainFigures(QString cell)
{
    static const QRegularExpression fullWidth("^[０-９．，／－ ]+$");
    static const QRegularExpression computed(R"(^\d+\.0$|^\d(?:[.,]\d+)?[Ee]\+(?:0?\d|1[0-4])$)");
    if (cell.contains(fullWidth))
        cell = cell.normalized(QString::NormalizationForm_KC);
    if (!cell.contains(computed))
        return cell;
    return QString::number(cell.replace(u',', u'.').toDouble(), 'f',
                           QLocale::FloatingPointShortest);
}

std::optional<QString> unambiguousDates(const QString &cell, const Mapping &mapping)
{
    // Excel shows a month as "Mar-21".
    static const QRegularExpression shortYear(R"(^((?:\d\d?-)?\p{L}{3})-(\d\d)$)");
    // A date whose cell has lost its format is its count of days, here from 1954 to 2064.
    if (const int serial = cell.toInt(); serial >= 20'000 && serial <= 60'000)
        return usualEpoch().addDays(serial).toString(Qt::ISODate);
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &date : numericDate().globalMatch(cell)) {
        int day = date.captured(1).toInt();
        int month = date.captured(3).toInt();
        const std::optional<bool> isDayFirst =
            day == month ? true : dayFirstIn(date).or_else([&] { return mapping.isDayFirst; });
        if (!isDayFirst)
            return std::nullopt;
        if (!*isDayFirst)
            std::swap(day, month);
        const QDate read(fullYearOf(date.captured(4).toInt()), month, day);
        result += cell.sliced(done, date.capturedStart() - done)
                  + (read.isValid() ? read.toString("d.M.yyyy") : date.captured());
        done = date.capturedEnd();
    }
    return QString(result + cell.sliced(done)).replace(shortYear, R"(\1 '\2)");
}

QString scaledAsNamed(const QString &amount, const QString &header)
{
    static const QRegularExpression scale(
        R"((?<![\p{L}\d]))"
        // Thousands, which are captured,
        R"((?:(k|K|T(?=€|EUR)|[Tt]sd|[Tt]housands?|[Tt]ausend|1[,.']?000s?|000s?))"
        // or millions.
        R"(|M|[Mm]io|[Mm]illion(?:s|en)?))"
        R"((?=EUR|USD|CHF|GBP|[^\p{L}\d]|$))");
    static const QRegularExpression figure(R"(^(\d{1,9})(?:[.,](\d{1,3}))?$)");
    const QRegularExpressionMatch named = scale.match(header);
    const QRegularExpressionMatch number = figure.match(amount);
    if (!named.hasMatch() || !number.hasMatch())
        return amount;
    const QString digits =
        number.captured(1) + number.captured(2).leftJustified(named.hasCaptured(1) ? 3 : 6, u'0');
    return QString::number(digits.toLongLong());
}

std::optional<QString> unambiguousAmount(const QString &cell, const Mapping &mapping,
                                         QChar separator)
{
    static const QRegularExpression oneGroup(R"(^(\d{1,3})([.,])(\d{3})$)");
    static const QRegularExpression noCents(R"([.,][-–]{1,2}(?=\s|$))");
    const QRegularExpressionMatch match = oneGroup.match(cell);
    if (!match.hasMatch())
        return QString(cell).remove(noCents).replace(u'’', u'\'').replace("US$", "USD ");
    // Spreadsheets write a decimal comma only where they part cells with something else.
    const bool isComma = match.captured(2) == u',';
    const std::optional<bool> decimalComma = isComma && separator != u';'
                                                 ? mapping.hasDecimalComma.value_or(false)
                                                 : mapping.hasDecimalComma;
    if (!decimalComma)
        return std::nullopt;
    if (*decimalComma != isComma)
        return match.captured(1) + match.captured(3);
    return match.captured(3).endsWith(u'0')
               ? match.captured(1) + u'.' + match.captured(3).chopped(1)
               : QString(cell).replace(u',', u'.');
}

} // namespace cursus::table
