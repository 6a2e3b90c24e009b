#include "reading/text/line.h"

#include "reading/text/patterns.h"

namespace cursus::reading {
namespace {

/// A phrase in one style stays one span.
Span spaceBetween(const Span &before, const Span &after)
{
    Span space = before.hasSameStyle(after) ? before : Span();
    space.text = " ";
    return space;
}

} // namespace

RichText sliced(const RichText &text, qsizetype from, qsizetype to)
{
    RichText part;
    qsizetype start = 0;
    for (Span span : text.spans()) {
        const qsizetype first = std::max<qsizetype>(from - start, 0);
        const qsizetype last = std::min(to - start, span.text.size());
        start += span.text.size();
        if (first < last) {
            span.text = span.text.sliced(first, last - first);
            part += span;
        }
    }
    return part;
}

Lines rowOf(QList<Lines> cells)
{
    cells.removeIf([](const Lines &cell) { return cell.isEmpty(); });
    const auto holdsSections = [](const Lines &cell) {
        constexpr qsizetype mostLinesOfEntry = 12;
        return cell.size() > mostLinesOfEntry || (cell.size() > 1 && cell.first().heading > 0);
    };
    const bool isLayout = cells.size() < 2 || std::ranges::any_of(cells, holdsSections);
    Line row = isLayout ? Line() : cells.first().first();
    QList<RichText> heads;
    Lines rest;
    for (Lines &cell : cells) {
        if (!isLayout && cell.first().listDepth == 0)
            heads.append(cell.takeFirst().text);
        for (Line &line : cell) {
            line.afterGap = line.afterGap && isLayout;
            line.indent += isLayout ? 0 : 2;
        }
        rest += cell;
    }
    row.text = RichText::join(heads, "\t");
    row.heading = 0;
    row.listDepth = 0;
    row.indent = 0;
    row.afterGap = true;
    row.opensEntry = true;
    return heads.isEmpty() ? rest : Lines{row} + rest;
}

void appendWrapped(RichText &text, const RichText &next)
{
    // What is no word by itself was hyphenated by the typesetter.
    static const QRegularExpression ending = exactCase(
        R"(^(?:[st]ions?|ments?|it(?:y|ies)|ical|ally|tures?|[ae]nces?|ings?|ly|ceedings|versity)\b)");
    static const QRegularExpression openAddress = exactCase(
        R"((?:https?:|www\.|doi\.org|\b10\.\d{4}/)\S*[/_=:-]$|(?:https?://|\b10\.\d{4}/)\S*\.$|https?:$)");
    static const QRegularExpression addressGoesOn = exactCase(R"(^[\p{Ll}\d/])");
    const QString end = text.spans().isEmpty() ? QString() : text.spans().last().text.right(200);
    const QString start = next.spans().value(0).text;
    if (end.isEmpty() || start.isEmpty()) {
        text += next;
        return;
    }
    const bool endsInDash =
        (end.endsWith(u'-') || end.endsWith(u'–')) && !end.chopped(1).endsWith(u' ');
    const bool isChinese =
        end.back().script() == QChar::Script_Han || start.front().script() == QChar::Script_Han;
    const bool isOneAddress =
        end.contains(openAddress) && (!end.endsWith(u'.') || start.contains(addressGoesOn));
    if (end.endsWith(u'-') && start.contains(ending))
        text = sliced(text, 0, text.toString().size() - 1);
    if (!endsInDash && !isChinese && !isOneAddress)
        text += spaceBetween(text.spans().last(), next.spans().first());
    text += next;
}

Lines unwrapped(const Lines &lines)
{
    Lines whole;
    for (const Line &line : lines) {
        if (line.continues && !whole.isEmpty()) {
            appendWrapped(whole.last().text, line.text);
            whole.last().areas += line.areas;
        } else {
            whole.append(line);
        }
    }
    return whole;
}

LongText longTextOf(const Lines &lines)
{
    LongText text;
    for (const Line &line : unwrapped(lines)) {
        if (!line.isHidden)
            text.append({line.text.simplified(), Block::Level(std::min(line.listDepth, 2))});
    }
    return text;
}

} // namespace cursus::reading
