#include "formats/text/line.h"
#include "formats/text/patterns.h"

namespace cursus::text {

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
        return cell.size() > 12 || (cell.size() > 1 && cell.first().heading > 0);
    };
    const bool isLayout = cells.size() < 2 || std::ranges::any_of(cells, holdsSections);
    QList<RichText> heads;
    Lines rest;
    for (Lines &cell : cells) {
        if (!isLayout && cell.first().listDepth == 0)
            heads.append(cell.takeFirst().text);
        for (Line &line : cell) {
            line.afterGap = line.afterGap && isLayout;
            line.isIndented = line.isIndented || !isLayout;
        }
        rest += cell;
    }
    return heads.isEmpty() ? rest
                           : Lines{{.text = RichText::join(heads, "\t"), .afterGap = true}} + rest;
}

Lines unwrapped(const Lines &lines)
{
    Lines whole;
    for (const Line &line : lines) {
        if (!line.continues || whole.isEmpty()) {
            whole.append(line);
            continue;
        }
        RichText &text = whole.last().text;
        const bool endsInHyphen = !text.spans().isEmpty() && text.spans().last().text.endsWith(u'-')
                                  && !text.spans().last().text.endsWith(" -");
        // What is no word by itself was hyphenated by the typesetter.
        static const QRegularExpression ending = exactCase(
            R"(^(?:[st]ions?|ments?|it(?:y|ies)|ical|ally|tures?|[ae]nces?|ings?|ly|ceedings|versity)\b)");
        if (endsInHyphen && line.plain().contains(ending))
            text = sliced(text, 0, text.toString().size() - 1);
        text += RichText(endsInHyphen ? QString() : QString(" ")) + line.text;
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

} // namespace cursus::text
