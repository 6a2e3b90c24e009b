#include "formats/bibliography/source_dates.h"

#include "base/plain_text.h"
#include "record/publication/csl_item.h"
#include "record/values/typed_dates.h"

#include <QRegularExpression>

namespace cursus::bibliography {

namespace {

/// 1 to 12, then CSL's numbers for the seasons; zero for another word.
int monthNamed(const QString &word)
{
    static const QStringList starts{"jan", "feb", "mar", "apr", "may", "jun", "jul", "aug",
                                    "sep", "oct", "nov", "dec", "spr", "sum", "aut", "win"};
    static const QHash<QString, int> others{{"fal", 15}, {"mai", 5}, {"okt", 10}, {"dez", 12}};
    const QString start = folded(word).left(3);
    return others.value(start, int(starts.indexOf(start)) + 1);
}

/// All zero for an end that is open or unknown.
std::optional<CslDate::Parts> edtfParts(const QString &text, bool &isUncertain)
{
    static const QRegularExpression form(
        R"(^[yY]?(-?\d{1,6})(?:-(\d\d?|uu|XX)(?:-(\d\d?|uu|XX))?)?(?:[T ][\d:.+\-TZ]*)?([?~%]*)$)");
    if (text.isEmpty() || text == ".." || text == "unknown" || text == "open")
        return CslDate::Parts{};
    const QRegularExpressionMatch match = form.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    isUncertain = isUncertain || match.capturedLength(4) > 0;
    const int month = match.captured(2).toInt();
    const bool isSeason = month >= edtfSpring && month < edtfSpring + 4;
    if (month > 12 && !isSeason)
        return std::nullopt;
    return CslDate::Parts{match.captured(1).toInt(),
                          isSeason ? month - edtfSpring + CslDate::spring : month,
                          match.captured(3).toInt()};
}

} // namespace

Dates datesFromEdtf(const QString &text)
{
    static const QRegularExpression decade(R"(^(\d\d[\duX][uX])$)");
    if (text.contains(decade))
        return {{.literal = QString(text).replace(u'u', u'0').replace(u'X', u'0') + u's'}};

    const QStringList ends = text.split(u'/');
    CslDate date;
    const auto from = edtfParts(ends.first(), date.circa);
    date.to = ends.size() == 2 ? edtfParts(ends.last(), date.circa) : std::nullopt;
    if (!from)
        return parseDates(text);
    if (ends.size() > 1) {
        // "03/2021" is a month of a year, and no range.
        const bool startsWithMonth =
            ends.first().size() == 1
            || ends.first() == QString::asprintf("%02d", (*from)[0]).right(2);
        if (!date.to || startsWithMonth)
            return parseDates(text);
    }
    date.from = *from;
    return date.toDates();
}

Dates datesFromParts(const QString &year, const QString &monthAndDay)
{
    static const QRegularExpression token(R"(\d+|\p{L}+)");
    bool isNumber = false;
    CslDate date{.from = {year.toInt(&isNumber)}};
    if (!isNumber)
        return isBlank(year) ? Dates() : datesFromEdtf(year.trimmed());

    QList<int> months;
    QList<int> numbers;
    for (const QRegularExpressionMatch &match : token.globalMatch(monthAndDay)) {
        if (const int month = monthNamed(match.captured()); month > 0)
            months.append(month);
        else if (match.capturedLength() <= 2 && match.captured().toInt() > 0)
            numbers.append(match.captured().toInt());
    }
    if (months.isEmpty() && numbers.value(0) <= 12 && !numbers.isEmpty())
        months.append(numbers.takeFirst());
    date.from[1] = months.value(0);
    date.from[2] = months.size() == 1 ? numbers.value(0) : 0;
    if (months.size() == 2 && months.last() > months.first() && months.last() < CslDate::spring)
        date.to = CslDate::Parts{date.from[0], months.last()};
    return date.toDates();
}

} // namespace cursus::bibliography
