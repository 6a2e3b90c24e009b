#include "formats/text/plain_lines.h"

#include "formats/building/found_dates.h"
#include "formats/text/headings.h"
#include "formats/text/line_shapes.h"
#include "formats/text/patterns.h"

namespace cursus::text {

namespace {

/// The width that the text was wrapped at; 0 if its lines are as long as they come.
qsizetype wrapWidthOf(const QStringList &lines)
{
    constexpr qsizetype widest = 130;
    static const QRegularExpression goesOn = exactCase(R"(^\s*\p{Ll}+[ ,.])");
    QList<qsizetype> widths;
    int tooLong = 0;
    for (qsizetype i = 0; i < lines.size(); ++i) {
        tooLong += lines[i].size() > widest ? 1 : 0;
        if (lines[i].size() > widest / 3
            && (lines.value(i + 1).contains(goesOn) || lines[i].endsWith(u',')))
            widths.append(lines[i].size());
    }
    return widths.size() < 2 || 30LL * tooLong > lines.size() ? 0 : std::ranges::max(widths);
}

struct Above
{
    QString raw;
    /// The paragraph began with a bullet or a number.
    bool isItem = false;
};

bool continues(const Line &line, const Above &above, qsizetype width)
{
    static const QRegularExpression lowerStart = exactCase(
        R"(^(?!seit \d|since \d|ab \d|v[ao]n \p{Lu}|de \p{Lu})\p{Ll}+(?:[ ,.;)]|$)|^doi:)");
    static const QRegularExpression openEnd = exactCase(
        R"((?:[,&]|\p{L}-| (?:and|of|the|in|for|on|at|to|by|from|than|with|und|der|für))$)");
    static const QRegularExpression closedEnd = exactCase(R"((?:[.)]|\d{4}|[Pp]resent)$)");
    static const QRegularExpression labelled = exactCase(R"(^\p{Lu}[\p{L} &/-]{2,24}: )");
    const QString text = line.plain();
    const QString before = above.raw.trimmed();
    // A narrow column breaks a range of dates after its dash.
    static const QRegularExpression rangeStart = exactCase(R"(^(?:\p{L}+\.? |\d\d/)?\d{4} ?[-–]$)");
    static const QRegularExpression rangeEnd =
        anyCase(R"(^(?:(?:\p{L}+\.? |\d\d/)?\d{4}|present)$)");
    if (before.contains(rangeStart) && text.contains(rangeEnd))
        return true;
    if (line.afterGap || line.listDepth > 0 || before.size() < 30 || numberLength(text) > 0
        || isUsualHeading(text) || !labelOf(text).isEmpty()
        || (text.contains(labelled) && before.contains(labelled)))
        return false;
    const QList<FoundDates> dates = findDates(text);
    const bool startsWithDate = !dates.isEmpty() && dates.first().start == 0;
    if (startsWithDate && text.mid(dates.first().end).startsWith(u'\t'))
        return false;
    if (text.contains(lowerStart) || before.contains(openEnd))
        return true;
    const bool wasFull =
        width > 0 && 100 * (above.raw.size() + 1 + text.section(u' ', 0, 0).size()) > 92 * width;
    return wasFull
           && (above.isItem || line.isIndented
               || (!before.contains(closedEnd) && !before.contains("  ") && !startsWithDate));
}

qsizetype indentOf(const QString &raw)
{
    const auto first = std::ranges::find_if_not(raw, [](QChar c) { return c.isSpace(); });
    return (first - raw.begin()) + (7 * std::count(raw.begin(), first, u'\t'));
}

} // namespace

Lines linesFromText(const QString &text)
{
    static const QRegularExpression rule = exactCase(R"(^\s*([-=_~*─━═])\1{2,}\s*$)");
    static const QRegularExpression bullet =
        exactCase(R"(^(?:[•▪◦●○■‣·∙➢►\x{f0b7}\x{f0a7}]\s*|[-–*+]\s+|o\t)(?=\S))");
    static const QRegularExpression columns =
        exactCase(R"(\s*\t\s*| {3,}|(?<![.?!:,])  | ?\.{5,} ?)");
    const QStringList raws = QString(text)
                                 .replace(QChar::Nbsp, u' ')
                                 .replace(u'\f', u'\n')
                                 .replace(u'\u2011', u'-')
                                 .remove(QChar::SoftHyphen)
                                 .split(u'\n');
    const qsizetype width = wrapWidthOf(raws);

    Lines lines;
    Above above;
    qsizetype baseIndent = 0;
    qsizetype bulletIndent = -1;
    for (const QString &raw : raws) {
        const bool isAfterGap = above.raw.isEmpty();
        if (const auto match = rule.match(raw); match.hasMatch() || raw.trimmed().isEmpty()) {
            if (match.hasMatch() && !isAfterGap && lines.last().text.toString().size() < 60
                && !lines.last().continues)
                lines.last().heading = match.captured(1) == u'=' ? 1 : 2;
            above = {};
            continue;
        }

        const qsizetype indent = indentOf(raw);
        const qsizetype sign = bullet.match(raw.trimmed()).capturedLength();
        if (indent < baseIndent || lines.isEmpty() || lines.last().heading > 0
            || isUsualHeading(lines.last().plain()))
            baseIndent = indent;
        if (sign > 0 && (bulletIndent < 0 || indent < bulletIndent))
            bulletIndent = indent;
        Line line{.text = raw.trimmed().sliced(sign).replace(columns, "\t"),
                  .listDepth = sign == 0 ? 0 : 1 + int(indent > bulletIndent),
                  .afterGap = isAfterGap,
                  .isIndented = sign == 0 && indent > baseIndent};
        line.continues = continues(line, above, width);
        if (sign == 0 && !line.continues)
            bulletIndent = -1;
        above = {raw, line.continues ? above.isItem : sign > 0 || numberLength(line.plain()) > 0};
        lines.append(line);
    }
    return lines;
}

} // namespace cursus::text
