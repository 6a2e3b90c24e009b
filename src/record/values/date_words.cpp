#include "record/values/date_words.h"

#include <QRegularExpression>

namespace cursus {

QString withEnglishDateWords(QString text)
{
    static const auto rules = [] {
        const QList<std::pair<QString, QString>> table{
            {R"(\b(?:voraussichtlich|vsl\.?|previst[oa]|prevue?)(?!\w)|预计)", "expected"},
            {R"(aujourd['’]hui|\ben cours\b|\b(?:la )?actualidad\b)", "present"},
            {R"([-–—]? ?至今)", " – present"},
            {R"(^(?:seit|ab|desde|depuis)\b(?!.* (?:bis|hasta|jusqu)))", "since"},
            {R"(^(?:von|desde|depuis|de|du) )", "from "},
            {R"(\b(?:bis|hasta|jusqu['’](?:a|au|en))\b|[至到])", " until "},
            {R"((?<=\d) (?:a|au) (?=\w))", " to "},
            {R"(\b(?:fruhjahr|fruhling|primavera|printemps)\b)", "spring"},
            {R"(\b(?:sommer|sommersemester|sose|verano|ete)\b)", "summer"},
            {R"(\b(?:herbst|otono|automne)\b)", "fall"},
            {R"(\b(?:invierno|hiver)\b)", "winter"},
            {R"((?<=\w) del? (?=\w))", " "},
            {R"(\b1er\b)", "1"},
            {R"((\d{4}) ?年?春季?(?:学期)?)", R"(spring \1)"},
            {R"((\d{4}) ?年?夏季?(?:学期)?)", R"(summer \1)"},
            {R"((\d{4}) ?年?秋季?(?:学期)?)", R"(fall \1)"},
            {R"((\d{4}) ?年?冬季?(?:学期)?)", R"(winter \1)"},
            {R"((\d{4}) ?年 ?(\d\d?) ?月 ?(\d\d?) ?日)", R"(\1.\2.\3)"},
            {R"((\d{4}) ?年 ?(\d\d?) ?月)", R"(\1.\2)"},
            {R"((\d{4}) ?年)", R"(\1)"},
        };
        QList<std::pair<QRegularExpression, QString>> compiled;
        for (const auto &[pattern, english] : table)
            compiled.append({QRegularExpression(pattern), english});
        return compiled;
    }();
    for (const auto &[pattern, english] : rules)
        text.replace(pattern, english);
    return text;
}

} // namespace cursus
