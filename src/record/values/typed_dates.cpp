#include "record/values/typed_dates.h"

#include "base/plain_text.h"
#include "record/values/date_words.h"

#include <QHash>
#include <QLocale>
#include <QRegularExpression>

#include <algorithm>

namespace cursus {
namespace {

using Term = PartialDate::Term;

// Longer text is prose, and trying every dash in it as a range's middle would be slow.
constexpr int longestRange = 80;

QRegularExpression pattern(const QString &text)
{
    return QRegularExpression(QRegularExpression::anchoredPattern(text));
}

int monthNamed(const QString &word)
{
    static const QHash<QString, int> months = [] {
        QHash<QString, int> names{{"sept", 9}};
        for (const QLocale &locale : {QLocale(QLocale::French), QLocale(QLocale::Spanish),
                                      QLocale(QLocale::German), QLocale::c()}) {
            for (int month = 1; month <= 12; ++month) {
                names.insert(matchForm(locale.monthName(month, QLocale::LongFormat)), month);
                names.insert(matchForm(locale.monthName(month, QLocale::ShortFormat)), month);
            }
        }
        return names;
    }();
    return months.value(word);
}

std::optional<PartialDate> withMonth(int year, int month, int day = 0)
{
    return month == 0 ? std::nullopt : PartialDate::fromParts(year, month, day);
}

std::optional<PartialDate> fromWord(const QString &word, int year, int day)
{
    static const QHash<QString, Term> terms{{"winter", Term::Winter},
                                            {"spring", Term::Spring},
                                            {"summer", Term::Summer},
                                            {"fall", Term::Fall},
                                            {"autumn", Term::Fall}};
    if (day == 0 && terms.contains(word))
        return PartialDate::fromTerm(year, terms.value(word));
    return withMonth(year, monthNamed(word), day);
}

/// A year of two digits is one from 1950 to 2049.
int fullYear(QStringView digits)
{
    const int year = digits.toInt();
    if (digits.size() != 2)
        return year;
    return year + (year < 50 ? 2000 : 1900);
}

std::optional<PartialDate> parseNumericDate(const QString &text)
{
    static const auto yearPair = pattern(R"((\d{4}) ?[-–/] ?(\d\d))");
    static const auto yearFirst =
        pattern(R"((\d{4})[-/.](\d\d?)(?:[-/.](\d\d?)(?:[t ]\d\d?:\d\d.*)?)?)");
    static const auto monthFirst = pattern(R"((\d\d?)(?:[-/.](\d{4})|/(\d\d)))");
    static const auto yearLast = pattern(R"((\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}))");

    if (const auto match = yearPair.match(text); match.hasMatch()) {
        const int year = match.captured(1).toInt();
        const int second = match.captured(2).toInt();
        // "2011-12" is an ISO month; "2011–12" and "2011/12" are academic years.
        const bool isIsoMonth = text.contains(u'-') && second >= 1 && second <= 12;
        if (!isIsoMonth && second == (year + 1) % 100)
            return PartialDate::fromAcademicYear(year);
    }
    if (const auto match = yearFirst.match(text); match.hasMatch()) {
        return withMonth(match.captured(1).toInt(), match.captured(2).toInt(),
                         match.captured(3).toInt());
    }
    if (const auto match = monthFirst.match(text); match.hasMatch())
        return withMonth(fullYear(match.capturedView(match.lastCapturedIndex())),
                         match.captured(1).toInt());
    if (const auto match = yearLast.match(text); match.hasMatch()) {
        const int first = match.captured(1).toInt();
        const int second = match.captured(3).toInt();
        const int year = match.captured(4).toInt();
        if (match.captured(2) == u'.' || first > 12 || first == second)
            return withMonth(year, second, first);
        if (second > 12)
            return withMonth(year, first, second);
    }
    return std::nullopt;
}

std::optional<PartialDate> parseWordDate(const QString &text)
{
    static const auto wordFirst =
        pattern(R"((?:(?<day>\d\d?)(?:st|nd|rd|th|\.)?[ -])?(?<word>[a-z]+)\.?,?[ -])"
                R"((?:(?<late>\d\d?)(?:st|nd|rd|th)?,? )?(?:(?<year>\d{4})|['’](?<short>\d\d)))");
    static const auto yearFirst = pattern(R"((\d{4}) ([a-z]+)\.?(?: (\d\d?))?)");

    if (const auto match = wordFirst.match(text); match.hasMatch()) {
        if (match.hasCaptured("day") && match.hasCaptured("late"))
            return std::nullopt;
        return fromWord(match.captured("word"),
                        fullYear(match.captured("year") + match.captured("short")),
                        QString(match.captured("day") + match.captured("late")).toInt());
    }
    if (const auto match = yearFirst.match(text); match.hasMatch())
        return fromWord(match.captured(2), match.captured(1).toInt(), match.captured(3).toInt());
    return std::nullopt;
}

/// Reads the start of a range, which may borrow from the end: "May – Aug 2025", "3–5 May 2025".
std::optional<PartialDate> parseStart(const QString &text, const PartialDate &end)
{
    if (const auto start = parseDate(text))
        return start;
    static const auto day = pattern(R"(\d\d?\.?)");
    if (day.match(text).hasMatch()) {
        if (end.day() == 0)
            return std::nullopt;
        return PartialDate::fromParts(end.year(), end.month(), QString(text).remove(u'.').toInt());
    }
    const auto sameYear = parseWordDate(text + u' ' + QString::number(end.year()));
    if (sameYear && sameYear->firstDay() > end.lastDay())
        return parseWordDate(text + u' ' + QString::number(end.year() - 1));
    return sameYear;
}

/// In "04/01/2022 – 03/31/2027", the side that can be read one way only shows how to read both.
std::optional<DateRange> parseSlashedSides(const QString &left, const QString &right)
{
    static const auto sides = pattern(R"((\d\d?)/(\d\d?)/(\d{4}) (\d\d?)/(\d\d?)/(\d{4}))");
    const QRegularExpressionMatch match = sides.match(left + u' ' + right);
    const auto read = [&](int month, int day) {
        const auto number = [&](int group) { return match.captured(group).toInt(); };
        const auto start = withMonth(number(3), number(month), number(day));
        const auto end = withMonth(number(6), number(month + 3), number(day + 3));
        return start && end ? std::optional(DateRange{start, end}) : std::nullopt;
    };
    const auto monthFirst = read(1, 2);
    const auto dayFirst = read(2, 1);
    if (monthFirst && dayFirst)
        return std::nullopt;
    return monthFirst ? monthFirst : dayFirst;
}

std::optional<DateRange> parseSides(const QString &left, const QString &right)
{
    if (left.contains(u'/')) {
        if (const auto range = parseSlashedSides(left, right))
            return range;
    }
    if (right.isEmpty() || meansPresent(right)) {
        const auto start = parseDate(left);
        return start ? std::optional(DateRange{.start = start, .ongoing = true}) : std::nullopt;
    }
    if (const auto end = parseDate(right)) {
        const auto start = parseStart(left, *end);
        return start ? std::optional(DateRange{start, end}) : std::nullopt;
    }
    // "2019–22" and "May 3–5, 2025" shorten the end instead.
    static const auto shortYears = pattern(R"((\d\d)(\d\d) (\d\d))");
    static const auto shortDays = pattern(R"(([a-z]+\.?) (\d\d?) (\d\d?),? (\d{4}))");
    const QString both = left + u' ' + right;
    if (const auto match = shortYears.match(both);
        match.hasMatch() && match.captured(3) > match.captured(2)) {
        return parseSides(left, match.captured(1) + right);
    }
    if (const auto match = shortDays.match(both);
        match.hasMatch() && !right.contains(u'-') && right.front().isDigit()) {
        const auto end = parseWordDate(match.captured(1) + u' ' + right);
        const auto start = end ? parseStart(match.captured(2), *end) : std::nullopt;
        if (start)
            return DateRange{start, end};
    }
    return std::nullopt;
}

std::optional<DateRange> parsePeriod(const QString &text)
{
    if (const auto date = parseDate(text))
        return DateRange{.start = date};
    if (meansPresent(text))
        return DateRange{.ongoing = true};

    static const auto openEnded = pattern("(?:(since|from)|until|[-–—]) ?(.+)");
    if (const auto match = openEnded.match(text); match.hasMatch()) {
        const auto date = parseDate(match.captured(2));
        if (date && match.hasCaptured(1))
            return DateRange{.start = date, .ongoing = true};
        if (date)
            return DateRange{.end = date};
    }

    static const QRegularExpression middle("--|[-–—−]| to | until ");
    const QString sides = text.startsWith("from ") ? text.sliced(5) : text;
    for (const QRegularExpressionMatch &match : middle.globalMatch(sides)) {
        if (const auto range = parseSides(sides.first(match.capturedStart()).trimmed(),
                                          sides.sliced(match.capturedEnd()).trimmed())) {
            return range;
        }
    }
    return std::nullopt;
}

std::optional<DateRange> parseRange(const QString &typed)
{
    if (typed.size() > longestRange)
        return std::nullopt;
    static const QRegularExpression expected(
        R"(\(?\b(?:expected|anticipated|estimated|(?:exp|est)\b\.?)\)?)");
    const auto read = [](const QString &text) {
        auto range = parsePeriod(QString(text).remove(expected).simplified());
        if (range)
            range->expected = text.contains(expected);
        return range;
    };
    const QString text = folded(typed);
    return read(text).or_else([&] { return read(withEnglishDateWords(text)); });
}

/// Empty unless every part between the commas is a date.
Dates parseCommaList(const QString &text)
{
    if (const auto range = parseRange(text))
        return {*range};
    Dates dates;
    for (const QString &part : text.split(u',')) {
        const auto range = parseRange(part);
        if (!range)
            return {};
        dates.append(*range);
    }
    return dates;
}

QString toTypedText(const PartialDate &date)
{
    const QString year = QString::number(date.year()).rightJustified(4, u'0');
    switch (date.precision()) {
    case PartialDate::Precision::Day:
        return QLocale::c().toString(date.firstDay(), "d MMM yyyy");
    case PartialDate::Precision::Month:
        return QLocale::c().toString(date.firstDay(), "MMM yyyy");
    case PartialDate::Precision::Term: {
        const QString term = PartialDate::termKey(date.term());
        return term.front().toUpper() + term.sliced(1) + u' ' + year;
    }
    case PartialDate::Precision::AcademicYear:
        return year + QString::asprintf("/%02d", (date.year() + 1) % 100);
    case PartialDate::Precision::Year:
        break;
    }
    return year;
}

QString toTypedText(const DateRange &range)
{
    if (!range.literal.isEmpty())
        return range.literal;
    QString end;
    if (range.ongoing)
        end = QString("present");
    else if (range.end)
        end = toTypedText(*range.end);
    QString text = joinFilled({range.start ? toTypedText(*range.start) : QString(), end}, " – ");
    if (range.end && !range.start)
        text.prepend("until ");
    return range.expected ? text + " (expected)" : text;
}

} // namespace

std::optional<PartialDate> parseDate(const QString &text)
{
    if (const auto iso = PartialDate::fromIso(text))
        return iso;
    const QString clean = folded(text).simplified();
    if (const auto iso = PartialDate::fromIso(clean))
        return iso;
    if (const auto numeric = parseNumericDate(clean))
        return numeric;
    return parseWordDate(clean);
}

bool meansPresent(const QString &text)
{
    static const QStringList words{"present", "now",   "ongoing",  "current",   "currently",
                                   "today",   "heute", "presente", "actualidad"};
    return words.contains(matchForm(text));
}

Dates parseDates(const QString &text)
{
    Dates dates;
    for (const QString &part : QString(text).replace(u'；', u';').split(u';')) {
        if (isBlank(part))
            continue;
        const Dates ranges = parseCommaList(part);
        dates += ranges.isEmpty() ? Dates{{.literal = part.trimmed()}} : ranges;
    }
    const auto isLiteral = [](const DateRange &range) { return !range.literal.isEmpty(); };
    if (!isBlank(text) && std::ranges::all_of(dates, isLiteral))
        return {{.literal = text.trimmed()}};
    return dates;
}

QString toTypedText(const Dates &dates)
{
    QStringList parts;
    for (const DateRange &range : dates)
        parts.append(toTypedText(range));
    return parts.join("; ");
}

} // namespace cursus
