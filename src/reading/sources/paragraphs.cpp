#include "reading/sources/paragraphs.h"

#include "base/plain_text.h"
#include "reading/text/patterns.h"

#include <QSet>

namespace cursus::reading {
namespace {

double usualSizeOf(const Lines &lines)
{
    QMap<double, qsizetype> letters{{0, 0}};
    for (const Line &line : lines)
        letters[line.size] += line.plain().size();
    return std::ranges::max_element(letters).key();
}

/// Runs of tabs, or of three spaces and more, become one tab.
RichText withPlainColumns(const RichText &text)
{
    static const QRegularExpression space = exactCase(R"(\s{2,}|\t)");
    RichText result;
    qsizetype from = 0;
    const QString plain = text.toString();
    for (const QRegularExpressionMatch &match : space.globalMatch(plain)) {
        const bool isColumn = match.capturedLength() > 2 || match.capturedView().contains(u'\t');
        result += sliced(text, from, match.capturedStart()) + QString(isColumn ? u'\t' : u' ');
        from = match.capturedEnd();
    }
    return result + sliced(text, from, plain.size());
}

} // namespace

Lines linesOfParagraph(Line layout, const QList<RichText> &texts)
{
    static const QRegularExpression typed =
        exactCase(R"(^(\s*)([•▪◦●○■‣·➢►\x{f0b7}\x{f0a7}]\s*|[-–*]\s+(?=\p{L}))?)");
    constexpr double tabWidth = 3;
    layout.afterGap = layout.gap.value_or(0) > widestLineGap;
    Lines lines;
    for (const RichText &text : texts) {
        const QRegularExpressionMatch start = typed.match(text.toString());
        Line line = layout;
        line.text =
            withPlainColumns(sliced(text, start.capturedEnd(), text.toString().size()).trimmed());
        line.indent += (tabWidth * double(start.capturedView(1).count(u'\t')))
                       + (0.25 * double(start.capturedLength(1)));
        line.listDepth = std::max(line.listDepth, start.hasCaptured(2) ? 1 : 0);
        if (line.text.isBlank()) {
            putAfterBlankLine(layout);
        } else {
            lines.append(line);
            layout = {.gap = 0,
                      .indent = layout.indent + (layout.listDepth > 0 ? 1 : 0),
                      .size = layout.size,
                      .face = layout.face};
        }
    }
    return lines;
}

void putAfterBlankLine(Line &line)
{
    line.afterGap = true;
    line.gap = line.gap.value_or(0) + 1.2;
}

Lines wholeDocument(const Lines &headers, const Lines &body, const Lines &footers)
{
    static const QRegularExpression pageNumber =
        anyCase(R"(\b(?:page|seite)? ?\d{1,3}(?: (?:of|von|/) \d{1,3})?\s*$)");
    // A page's header often has the name and the contacts, and as often only repeats them.
    QSet<QString> seen{{}};
    for (const Line &line : body)
        seen.insert(matchForm(line.plain()));
    const auto notYetSeen = [&](const Lines &side) {
        Lines lines;
        for (const Line &line : side) {
            const QString form = matchForm(line.plain().remove(pageNumber));
            if (!seen.contains(form))
                lines.append({.text = line.text,
                              .afterGap = true,
                              .size = line.size,
                              .isHidden = line.isHidden});
            seen.insert(form);
        }
        return lines;
    };
    Lines all = notYetSeen(headers);
    all += body + notYetSeen(footers);
    const double usual = usualSizeOf(body);
    for (Line &line : all)
        line.size = usual > 0 ? line.size / usual : 0;
    return all;
}

} // namespace cursus::reading
