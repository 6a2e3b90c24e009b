#include "formats/building/found_dates.h"

#include "record/values/typed_dates.h"

#include <QLocale>
#include <QRegularExpression>

namespace cursus {

namespace {

constexpr auto dateOptions =
    QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption;

/// Long and short, as Qt knows them in the languages that parseDate() reads.
QString monthPattern()
{
    QStringList names{"sept", "fév"};
    for (const QLocale &locale : {QLocale::c(), QLocale(QLocale::German), QLocale(QLocale::French),
                                  QLocale(QLocale::Spanish)}) {
        for (int month = 1; month <= 12; ++month)
            names << locale.monthName(month, QLocale::LongFormat)
                  << locale.monthName(month, QLocale::ShortFormat).remove(u'.');
    }
    names.removeDuplicates();
    std::ranges::stable_sort(names, std::greater(), &QString::size);
    return "(?:" + names.join(u'|') + R"()\.?)";
}

QString alternatives(const QStringList &patterns)
{
    return "(?:" + patterns.join(u'|') + u')';
}

/// One date, with its month in words or in figures.
QString datePattern(const QString &month)
{
    const QString year = R"((?:19[4-9]|20\d)\d)";
    const QString term = R"((?:spring|summer|fall|autumn|winter|sose|wise|ss|ws|sommer|herbst)"
                         R"(|primavera|verano|otoño|invierno|printemps|été|automne|hiver))"
                         R"((?: ?semester| term| quarter)?)";
    const QString monthOrTerm = alternatives({month, term});
    const QString day = R"(\d\d?(?:\.|st|nd|rd|th|er)?(?: ?[-–] ?\d\d?(?:\.|st|nd|rd|th)?)?)";
    const QString nextYear = R"((?:/(?:20)?\d\d)?)";
    return alternatives({
        // "3 May 2021", "May 3, 2021"
        QString(R"((?:%3 (?:de )?)?%2,? ?(?:%3,? |de )?%1)").arg(year, month, day),
        // "May '21"
        monthOrTerm + R"( ?['’‘]\d\d)",
        // "Winter 2021/22"
        term + ",? " + year + nextYear,
        // "2021 Spring"
        year + ",? " + monthOrTerm + R"((?= ?[-–—\t,;)]|$))",
        // "F2021"
        "(?-i:[SF])['’]?" + year,
        // "2021年5月3日"
        year + R"( ?年(?: ?\d\d? ?月(?: ?\d\d? ?日)?)?)",
        // "3.5.2021"
        R"(\d\d?[./] ?\d\d?[./] ?)" + year,
        // "5/2021"
        R"(\d\d?[./])" + year,
        // "2021-05-03"
        year + R"([-./][01]\d(?:[-./][0-3]\d)?(?!\d))",
        // "2021.5"
        year + R"(\.\d(?![\d.]))",
        // "2021", "2021/22"
        year + nextYear,
    });
}

/// A date or a period, with the words around it such as "since" and "expected".
QString rangePattern()
{
    const QString month = monthPattern();
    const QString date = datePattern(month);
    const QString dash = R"((?: ?(?:--|[-‐–—−~至]) ?| (?:to|bis|until|a|à) ))";
    const QString expected = R"((?:expected|anticipated|voraussichtlich|exp\.))";
    const QString now = R"((?:(?:pr[eé]sente?|now|ongoing|current|today|date|heute|jetzt|laufend)"
                        R"(|aujourd['’]hui|en cours|actualidad|actual|hoy)\b|至?今))";
    // "09/16 – 08/21" is a period, though either side alone could be anything.
    const QString shortPeriod = QString(R"([01]?\d/\d\d%1(?:[01]?\d/\d\d|%2))").arg(dash, now);

    const QString wordBefore = "(?:(?:since|seit|ab|from|until|depuis|desde|" + expected + ") )?";
    // The "May – " of "May – July 2021".
    const QString firstMonth = "(?:" + month + dash + ")?";
    // Only after the dash, because "Est. 1990" alone says when something was established.
    const QString end = dash
                        + QString(R"((?:(?:(?:%1|est\.|estimated) )?%2|%3|\d\d(?![\d./])))")
                              .arg(expected, date, now);
    const QString openEnd = R"( ?[-‐–—](?= *(?:$|[\t),;:])|  ))";
    const QString wordAfter = QString(R"((?: \(%1\)|,? %1(?! ?\w))?)").arg(expected);
    const QString period =
        wordBefore + firstMonth + date + alternatives({end, openEnd}) + u'?' + wordAfter;
    return alternatives({shortPeriod, period});
}

QString inEnglish(QString text)
{
    static const QList<std::pair<QRegularExpression, QString>> forms{
        {QRegularExpression(R"(\b(wise|ws|sose|ss) (\d\d)(?!\d))", dateOptions), R"(\1 20\2)"},
        {QRegularExpression(R"(\b(?:wise|ws|wintersemester) (\d{4})(?:/\d+)?)", dateOptions),
         R"(Fall \1)"},
        {QRegularExpression(R"(\b(?:sose|ss|sommer(?:semester)?)\b)", dateOptions), "Summer"},
        {QRegularExpression(R"(\bherbst(?:semester)?\b)", dateOptions), "Fall"},
        {QRegularExpression(R"( (?:semester|term|quarter)\b|(?<=winter \d{4})/\d+)", dateOptions),
         {}},
        {QRegularExpression(R"(^(?:seit|ab)\b)", dateOptions), "since"},
        {QRegularExpression(R"(\bbis\b)", dateOptions), "until"},
        {QRegularExpression(R"(\bvoraussichtlich\b)", dateOptions), "expected"},
        {QRegularExpression(
             R"((?:\b(?:date|jetzt|laufend|pr[eé]sente?|actual|hoy)|(?<=[-–~] |[-–~])今)$)",
             dateOptions),
         "present"},
        {QRegularExpression("[‐~]", dateOptions), "–"},
        // "2023–04" cannot be a period, so its dash is a hyphen that TeX or Word has lengthened.
        {QRegularExpression(R"(^(?|(20[1-9]\d)–(0[1-9])|(20(?:1[2-9]|[2-9]\d))–(1[0-2]))$)"),
         R"(\1-\2)"},
        {QRegularExpression(R"( ?[‘’](?=\d\d))", dateOptions), " '"},
        {QRegularExpression(
             R"((\d{4}),? (?!to\b|bis\b|until|expected|pr[eé]sent)(\p{L}{3,}\.?)(?= ?[-–—]|$))",
             dateOptions),
         R"(\2 \1)"},
        {QRegularExpression(R"(\bfév\b)", dateOptions), "Feb"},
        {QRegularExpression(R"(\bS['’]?(?=\d{4}))", dateOptions), "Spring "},
        {QRegularExpression(R"(\bF['’]?(?=\d{4}))", dateOptions), "Fall "},
        {QRegularExpression(R"((?<=\p{L}),(?= \d{4}))", dateOptions), {}},
        {QRegularExpression(R"((?<=\p{L}|\p{L}\.)(?=\d{4}))", dateOptions), " "},
        {QRegularExpression(R"(,(?= expected$))", dateOptions), {}},
    };
    for (const auto &[form, english] : forms)
        text.replace(form, english);
    return text;
}

bool areAllRead(const Dates &dates)
{
    return std::ranges::all_of(dates, &QString::isEmpty, &DateRange::literal);
}

} // namespace

Dates readDates(const QString &text)
{
    const Dates typed = parseDates(text);
    const Dates translated = areAllRead(typed) ? typed : parseDates(inEnglish(text.simplified()));
    return areAllRead(translated) ? translated : typed;
}

QList<FoundDates> findDates(const QString &line)
{
    // A table's first column may have "08/26", which elsewhere could be anything.
    static const QRegularExpression range(
        R"(^[01]\d/\d\d(?=\t|  |$)|(?<![\p{Latin}\d./$€£#'’-])(?<!\d[,–:]))" + rangePattern()
            + R"((?![\p{Latin}\d%]|[./,:-]\d))",
        dateOptions);
    static const QRegularExpression between(R"(^(?:[,;]|,? (?:and|und|&)) ?$)");
    QList<FoundDates> all;
    for (const QRegularExpressionMatch &match : range.globalMatch(line)) {
        if (!all.isEmpty()
            && line.sliced(all.last().end, match.capturedStart() - all.last().end)
                   .contains(between)) {
            all.last().end = match.capturedEnd();
            all.last().dates += readDates(match.captured());
        } else {
            all.append({match.capturedStart(), match.capturedEnd(), readDates(match.captured())});
        }
    }
    return all;
}

} // namespace cursus
