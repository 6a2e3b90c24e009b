#include "formats/building/found_dates.h"

#include "record/values/typed_dates.h"
#include <QRegularExpression>

namespace cursus {

namespace {

constexpr auto dateOptions =
    QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption;

QString rangePattern()
{
    const QString year = R"((?:19[4-9]|20\d)\d)";
    const QString month =
        R"((?:jan(?:uary|uar|vier)?|feb(?:ruary|ruar|rero)?|mar(?:ch|zo|s)?|märz?|apr(?:il)?|ma[yi]o?|jun[ei]?o?|jul[yi]?o?|aug(?:ust)?|sep(?:t|tember|tembre)?|o[ck]t(?:ober|obre|ubre)?|nov(?:ember|embre)?|de[cz](?:ember)?|enero|abril|agosto|février|avril|juin|juillet|août|décembre)\.?)";
    const QString term =
        R"((?:spring|summer|fall|autumn|winter|sose|wise|ss|ws|sommer|herbst)(?: ?semester| term| quarter)?)";
    const QString day = R"(\d\d?(?:\.|st|nd|rd|th)?(?: ?[-–] ?\d\d?(?:\.|st|nd|rd|th)?)?)";
    const QString date =
        QString(
            R"((?:(?:%4 )?%2,? (?:%4,? )?%1|%3 %1(?:/(?:20)?\d\d)?|\d\d?[./] ?\d\d?[./] ?%1|\d\d?[./]%1|%1-[01]\d(?:-[0-3]\d)?(?!\d)|%1(?:/(?:20)?\d\d)?))")
            .arg(year, month, term, day);
    const QString dash = R"((?: ?(?:--|[-–—−]) ?| (?:to|bis|until) ))";
    const QString expected = R"((?:expected|anticipated|voraussichtlich|exp\.))";
    const QString now = R"((?:present|now|ongoing|current|today|date|heute|jetzt|laufend)\b)";
    return QString(
               R"((?:(?:since|seit|ab|from|until|%4) )?(?:%2%3)?%1(?:%3(?:(?:%4 )?%1|%5|\d\d(?![\d./]))| ?[-–—](?= *(?:$|[\t),;])|  ))?(?: \(%4\)|,? %4(?! ?\w))?)")
        .arg(date, month, dash, expected, now);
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
        {QRegularExpression(R"(\b(?:date|jetzt|laufend)$)", dateOptions), "present"},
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
        R"(^[01]\d/\d\d(?=\t|  |$)|(?<![\w./$€£#'’-])(?<!\d[,–:]))" + rangePattern()
            + R"((?![\w%]|[./,:-]\d))",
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
