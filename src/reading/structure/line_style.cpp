#include "reading/structure/line_style.h"

#include "reading/text/headings.h"
#include "reading/text/line_shapes.h"
#include "reading/text/patterns.h"

namespace cursus::reading {

double LineStyle::prominence() const
{
    if (heading > 0)
        return 20 - heading;
    // A tenth of the usual size is worth one point.
    double points = size == 0 ? 0 : size - 10;
    if (isCapitals)
        points += 1.5;
    if (isBold)
        points += 1;
    if (isItalic)
        points += 0.2;
    if (numbering > 0)
        points += 1.0 / numbering;
    if (endsInColon)
        points += 0.1;
    return points - (0.3 * listDepth);
}

bool LineStyle::isNumberedAsPart() const
{
    constexpr int twoLevels = 5;
    constexpr int threeLevels = 6;
    return (numbering == twoLevels || numbering == threeLevels) && (isBold || size > 10);
}

QString LineStyle::key() const
{
    if (heading > 0)
        return QString::number(heading);
    QString key = face;
    for (const int value : {size, int(isBold), int(isItalic), int(isCapitals), numbering, listDepth,
                            int(endsInColon && prominence() < 1)})
        key += u'/' + QString::number(value);
    return key;
}

std::optional<Title> titleOf(const Line &line)
{
    static const QRegularExpression numbering = exactCase(
        // The groups are in the order of LineStyle::numbering: "§ 1", "IV.", "1." and "A.",
        R"(^(?:(?:(§) ?\d+|([IVX]{1,4})[.)]|(\d\d?)[.)]?|([A-Z])[.)])"
        // then "1.2" and "1.2.3".
        R"(|(\d\d?\.\d\d?\.?)|(\d\d?(?:\.\d\d?){2}\.?))\s+)"
        R"(|([一二三四五六七八九十]+)、)(?=\p{L}))");
    // In text from a PDF, an icon is one stray letter or sign.
    static const QRegularExpression icon =
        exactCase(R"(^[^\s\d\p{Han}(\["“AI]\s+(?=\p{Lu})|^[\p{Co}\p{So}]+\s*)");
    static const QRegularExpression noTitle = exactCase(
        R"([\t@|]|^\[.*\]$|[,;]$|\p{Ll}\.$|://|\p{Ll}{5}\. |\)\.|, \p{Lu}{2}\.?$|^\*\p{L})");
    static const QRegularExpression continued =
        anyCase(R"([, ]+\(?(?:cont\.|cont['’]d|continued)\)?$)");
    constexpr qsizetype longest = 90;
    RichText unraised;
    for (const Span &span : line.text.spans()) {
        if (!span.superscript)
            unraised += span;
    }
    const QString plain = unraised.toString();
    if (line.cited || (line.heading == 0 && (plain.size() > longest || line.isInEntry)))
        return std::nullopt;
    const QRegularExpressionMatch number = numbering.match(plain);
    QString text = plain.sliced(number.capturedLength()).remove(icon).remove(continued).trimmed();
    const bool endsInColon = text.endsWith(u':') || text.endsWith(u'：');
    text = text.chopped(endsInColon ? 1 : 0).trimmed();
    const QString main = text.section(u'(', 0, 0);
    // Some designs set their headings in lower case.
    const bool goesOn = !text.isEmpty() && text.front().isLower() && line.size < 1.15
                        && (line.continues || main.count(u' ') > 1 || !isUsualHeading(main));
    const bool isShort = !goesOn && main.count(u' ') < 9 && !text.contains(noTitle)
                         && linksAlone(line.text).isEmpty();
    if (text.isEmpty() || (line.heading == 0 && !isShort))
        return std::nullopt;

    // A remark in brackets is often set more lightly.
    const RichText styled =
        sliced(unraised, plain.indexOf(main), plain.indexOf(main) + main.size());
    const auto all = [&](bool Span::*style) {
        return std::ranges::all_of(styled.spans(), [&](const Span &span) {
            return span.*style
                   || std::ranges::none_of(span.text, [](QChar c) { return c.isLetter(); });
        });
    };
    return Title{text.simplified(),
                 {.heading = line.heading,
                  .size = qRound(line.size * 10),
                  .face = line.face,
                  .isBold = all(&Span::bold),
                  .isItalic = all(&Span::italic),
                  .isCapitals = main.isUpper() && main != main.toLower(),
                  .numbering = number.hasMatch() ? number.lastCapturedIndex() : 0,
                  .listDepth = line.listDepth,
                  .endsInColon = endsInColon}};
}

} // namespace cursus::reading
