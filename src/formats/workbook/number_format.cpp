#include "formats/workbook/number_format.h"

#include <QLocale>
#include <QRegularExpression>
#include <QTime>

#include <cmath>

namespace cursus::workbook {

namespace {

/// A spreadsheet keeps 15 digits. What a calculation left beyond a few decimals is rounded as
/// shown.
QString decimalText(double number, int shownDecimals)
{
    constexpr int significant = 15;
    constexpr qsizetype mostTyped = 4;
    const double rounded = QString::number(number, 'g', significant).toDouble();
    const QString text = QString::number(rounded, 'f', QLocale::FloatingPointShortest);
    const qsizetype own = text.contains(u'.') ? text.size() - text.indexOf(u'.') - 1 : 0;
    const bool isAsShown = shownDecimals > 0 && own > 0 && (own < shownDecimals || own > mostTyped);
    return isAsShown ? QString::number(rounded, 'f', shownDecimals) : text;
}

} // namespace

NumberFormat NumberFormat::fromCode(const QString &code)
{
    static const QRegularExpression literal(R"("[^"]*"|\\.|[_*].|\[[^\]]*\]|General|AM/PM)",
                                            QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression currency(
        R"(\[\$([^\]-]+)|(?<![\[A-Z])((?:[A-Z]{1,2})?\p{Sc}|(?<=["\s])[A-Z]{3}(?=["\s])))");
    static const QRegularExpression minutes(R"(h+\W?m+|m+\W?s+)");
    static const QRegularExpression figures(R"((0*)(?:\.(0*))?(?![#,0]))");
    constexpr qsizetype longestCode = 255;
    // Further parts are for negative numbers, zero and text.
    const QString first = code.left(longestCode).section(u';', 0, 0);
    const QString signs = QString(first).remove(literal).toLower();
    const QString dateSigns = QString(signs).remove(minutes);
    if (dateSigns.contains(u'd'))
        return {Type::Day};
    if (dateSigns.contains(u'm'))
        return {Type::Month};
    if (dateSigns.contains(u'y'))
        return {Type::Year};
    if (signs.contains(u'h') || signs.contains(u's'))
        return {Type::Time};
    const QRegularExpressionMatch zeros =
        figures.match(signs, std::max<qsizetype>(signs.indexOf(u'0'), 0));
    const QRegularExpressionMatch money = currency.match(first);
    constexpr qsizetype mostFigures = 20;
    return {signs.contains(u'%') ? Type::Percentage : Type::Number,
            int(std::min(zeros.capturedLength(1), mostFigures)),
            int(std::min(zeros.capturedLength(2), mostFigures)),
            money.captured(1) + money.captured(2)};
}

/// As ECMA-376 lists them in its part 1, 18.8.30. The currency of 5 to 8 is the reader's own.
NumberFormat NumberFormat::builtIn(int id)
{
    static const QList<int> days{14, 15, 16, 22, 27, 28, 29, 30, 31, 36, 50, 51, 54, 57, 58};
    static const QList<int> times{18, 19, 20, 21, 32, 33, 45, 46, 47};
    static const QList<int> twoDecimals{2, 4, 7, 8, 39, 40, 43, 44};
    constexpr int month = 17;
    constexpr int wholePercentage = 9;
    constexpr int percentageWithDecimals = 10;
    if (days.contains(id))
        return {Type::Day};
    if (id == month)
        return {Type::Month};
    if (times.contains(id))
        return {Type::Time};
    if (id == wholePercentage)
        return {Type::Percentage};
    if (id == percentageWithDecimals)
        return {.type = Type::Percentage, .decimals = 2};
    return {.decimals = twoDecimals.contains(id) ? 2 : 0};
}

QString NumberFormat::textOf(double number, QDate epoch) const
{
    constexpr double lastSerial = 2'958'465;
    constexpr double millisecondsInDay = 86'400'000;
    if (!std::isfinite(number))
        return {};
    // A year that is typed into a column of dates would be a day in 1905.
    const bool isYear = number >= 1900 && number <= 2100;
    if (isDate() && !isYear && number >= 1 && number <= lastSerial)
        return textOf(epoch.addDays(qint64(number)));
    if (type == Type::Time && number >= 0 && number < 1)
        return QTime(0, 0).addMSecs(int(std::round(number * millisecondsInDay))).toString("h:mm");
    if (type == Type::Percentage)
        return decimalText(number * 100, decimals) + u'%';
    const QString text = decimalText(number, decimals);
    if (!currency.isEmpty())
        return currency + u' ' + text;
    return number < 0 ? text : text.rightJustified(digits, u'0');
}

QString NumberFormat::textOf(QDate date) const
{
    const QString iso = date.toString(Qt::ISODate);
    if (type == Type::Year)
        return iso.left(4);
    return type == Type::Month ? iso.left(7) : iso;
}

} // namespace cursus::workbook
