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

QString rangePattern()
{
    const QString year = R"((?:19[4-9]|20\d)\d)";
    const QString month = monthPattern();
    const QString term =
        R"((?:spring|summer|fall|autumn|winter|sose|wise|ss|ws|sommer|herbst|primavera|verano|otoño|invierno|printemps|été|automne|hiver)(?: ?semester| term| quarter)?)";
    const QString day = R"(\d\d?(?:\.|st|nd|rd|th|er)?(?: ?[-–] ?\d\d?(?:\.|st|nd|rd|th)?)?)";
    const QString named =
        QString(
            R"((?:%4 (?:de )?)?%2,? ?(?:%4,? |de )?%1|(?:%2|%3) ?['’‘]\d\d|%3,? %1(?:/(?:20)?\d\d)?|%1,? (?:%2|%3)(?= ?[-–—\t,;)]|$)|(?-i:[SF])['’]?%1)")
            .arg(year, month, term, day);
    const QString numeric =
        QString(
            R"(%1 ?年(?: ?\d\d? ?月(?: ?\d\d? ?日)?)?|\d\d?[./] ?\d\d?[./] ?%1|\d\d?[./]%1|%1[-./][01]\d(?:[-./][0-3]\d)?(?!\d)|%1\.\d(?![\d.])|%1(?:/(?:20)?\d\d)?)")
            .arg(year);
    const QString date = "(?:" + named + u'|' + numeric + u')';
    const QString dash = R"((?: ?(?:--|[-‐–—−~至]) ?| (?:to|bis|until|a|à) ))";
    const QString expected = R"((?:expected|anticipated|voraussichtlich|exp\.))";
    const QString now =
        R"((?:(?:pr[eé]sente?|now|ongoing|current|today|date|heute|jetzt|laufend|aujourd['’]hui|en cours|actualidad|actual|hoy)\b|至?今))";
    // "09/16 – 08/21" is a period, though either side alone could be anything.
    const QString shortPeriod = QString(R"([01]?\d/\d\d%1(?:[01]?\d/\d\d|%2))").arg(dash, now);
    return "(?:" + shortPeriod + u'|'
           + QString(
                 R"((?:(?:since|seit|ab|from|until|depuis|desde|%4) )?(?:%2%3)?%1(?:%3(?:(?:%4 )?%1|%5|\d\d(?![\d./]))| ?[-‐–—](?= *(?:$|[\t),;:])|  ))?(?: \(%4\)|,? %4(?! ?\w))?)")
                 .arg(date, month, dash, expected, now)
           + u')';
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
