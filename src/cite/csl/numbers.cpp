#include "cite/csl/numbers.h"

#include "base/plain_text.h"

#include <QRegularExpression>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace cursus::csl {

namespace {

/// Longer text is no number. The limit also keeps the patterns below fast.
constexpr qsizetype longestNumber = 200;

QString inForm(const QString &digits, const QString &form, const QString &variable,
               const Locale &locale)
{
    constexpr int largestRoman = 3999;
    bool isInteger = false;
    const int number = digits.toInt(&isInteger);
    if (!isInteger)
        return digits;
    if (form == u"ordinal")
        return locale.ordinal(number, variable);
    if (form == u"long-ordinal")
        return locale.longOrdinal(number, variable);
    return form == u"roman" && number > 0 && number <= largestRoman ? romanNumeral(number).toLower()
                                                                    : digits;
}

/// How many digits of the second number of a range to keep. Both numbers are of one length.
qsizetype digitsToKeep(const QString &first, const QString &last, const QString &format)
{
    const qsizetype changed = last.end() - std::ranges::mismatch(first, last).in2;
    if (format == u"minimal")
        return std::max<qsizetype>(changed, 1);
    if (format == u"minimal-two")
        return std::max<qsizetype>(changed, 2);
    if (!format.startsWith(u"chicago"_s))
        return last.size();
    // Chicago writes 71–72, 100–104, 101–8 and 321–28, and before its 16th edition 1496–1504.
    const qint64 start = first.toLongLong();
    const bool keepsAllFour = format != u"chicago-16" && first.size() == 4 && changed >= 3;
    if (start < 100 || start % 100 == 0 || keepsAllFour)
        return last.size();
    return std::max<qsizetype>(changed, start % 100 < 10 ? 1 : 2);
}

} // namespace

bool isNumeric(const QString &text)
{
    static const QString number = R"(\p{L}*+\d++\p{L}*+)";
    static const QString separator = R"((?:\s*+[-–,&]\s*+|\.))";
    static const QRegularExpression numbers(u'^' + number + "(?:" + separator + number + ")*+$");
    return text.size() <= longestNumber && text.contains(numbers);
}

bool isPlural(const QString &variable, const QString &text)
{
    static const QRegularExpression several(
        R"([\dixvlcIXVLC]\p{L}?\s*(?:[-–,&]|and)+\s*\p{L}*[\dixvlcIXVLC])");
    return variable.startsWith(u"number-of-"_s) ? text.toInt() > 1
                                                : text.left(longestNumber).contains(several);
}

QString formatNumber(const QString &text, const QString &form, const QString &variable,
                     const Locale &locale)
{
    static const QRegularExpression numberAndSign(R"(([\w.]+)\s*([-–,&]?))",
                                                  QRegularExpression::UseUnicodePropertiesOption);
    static const QHash<QString, QString> signs{{"-", "–"}, {"–", "–"}, {",", ", "}, {"&", " & "}};
    if (!isNumeric(text))
        return text;
    QString result;
    for (const QRegularExpressionMatch &match : numberAndSign.globalMatch(text))
        result +=
            inForm(match.captured(1), form, variable, locale) + signs.value(match.captured(2));
    return result;
}

QString formatPages(const QString &text, const QString &format, const Locale &locale)
{
    // The letters and the digits of the first page, and those of the last: "S12-S19".
    static const QRegularExpression range(
        R"((?<!-)\b([A-Za-z]*+)(\d*+)\s*(?:--?|[–—])\s*([A-Za-z]*+)(\d*+)\b(?!-))");
    if (text.size() > longestNumber)
        return text;
    const QString term = locale.term(u"page-range-delimiter"_s);
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : range.globalMatch(text)) {
        const QString first = match.captured(2);
        QString prefix = match.captured(3);
        QString last = match.captured(4);
        if (!format.isEmpty() && !last.isEmpty() && prefix == match.captured(1)
            && last.size() <= first.size()) {
            last.prepend(first.chopped(last.size()));
            const qsizetype kept = digitsToKeep(first, last, format);
            if (kept < last.size())
                prefix.clear();
            last = last.right(kept);
        }
        result += text.sliced(done, match.capturedEnd(2) - done) + (term.isEmpty() ? u"–"_s : term)
                  + prefix + last;
        done = match.capturedEnd();
    }
    return result + text.sliced(done);
}

QString firstPageOf(const QString &pages)
{
    const auto end =
        std::ranges::find_if(pages, [](QChar c) { return QStringView(u"-–—,&").contains(c); });
    return pages.first(end - pages.begin()).trimmed();
}

} // namespace cursus::csl
