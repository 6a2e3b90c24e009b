#include "reading/entries/entry_parts.h"

#include "formats/building/found_dates.h"
#include "reading/structure/line_traits.h"
#include "reading/structure/paper_stack.h"
#include "reading/text/lexicon.h"
#include "reading/text/line_shapes.h"
#include "reading/text/patterns.h"
#include "reading/text/remainder.h"
#include "reading/text/segments.h"

namespace cursus::reading {
namespace {

/// A collaboration lists its hundreds of members.
constexpr qsizetype longestReference = 40'000;

EntryParts partsOfStack(Lines lines, PaperStack stack)
{
    lines.first().text = sliced(lines.first().text, numberLength(lines.first().plain()),
                                lines.first().plain().size());
    EntryParts parts{.body = lines.sliced(stack.length()), .isPaperStack = true};
    if (stack.hasBadge)
        parts.badge = lines.takeFirst().text;
    parts.head = RichText::join({lines[0].text, lines[1].text, lines[2].text}, "\n");
    return parts;
}

/// Whether an entry's first line names it, even if it looks like a description. A list of sentences
/// has no names, but a reference or a title may read as a sentence.
bool canName(const Line &line, const Kind *kind, bool isItem)
{
    static const QRegularExpression firstPerson = exactCase(R"(^(?:I|We|Ich|Je|Yo) \p{Ll})");
    const QString text = line.plain();
    if (idOf(kind) != KindId::News && isRemarkOnSelf(text))
        return false;
    const bool mayBeWordy = kind && (kind->id != KindId::Interest || text.left(60).contains(": "))
                            && kind->id != KindId::Reference && labelOf(text).isEmpty()
                            && (kind->id == KindId::News || !text.contains(firstPerson));
    const bool isReferee = kind && kind->id == KindId::Reference
                           && isPersonName(segmentsOf(line.text).value(0).plain());
    return mayBeWordy || isReferee || (isItem && !isProse(text) && !isBody({line.text}, kind));
}

bool hasName(const QString &cells)
{
    Remainder rest(cells);
    rest.takeDates();
    return bare(rest.text()).toString().size() > 3;
}

/// A last cell that is a sentence describes the entry, and is not taken apart for its fields.
Lines withDescriptionsApart(const Lines &lines)
{
    Lines apart;
    for (const Line &line : lines) {
        const QString text = line.plain();
        const qsizetype tab = text.lastIndexOf(u'\t');
        const QString last = text.sliced(tab + 1);
        const bool describes = tab > 0 && last.endsWith(u'.') && isProse(last)
                               && findDates(last).isEmpty() && hasName(text.first(tab));
        apart.append(line);
        if (describes) {
            apart.last().text = sliced(line.text, 0, tab);
            apart.append({.text = sliced(line.text, tab + 1, text.size())});
        }
    }
    return apart;
}

} // namespace

EntryParts partsOf(const Lines &lines, const Kind *kind)
{
    Lines whole = unwrapped(lines);
    if (const auto stack = paperStackAt(whole, 0, kind != nullptr);
        stack && (!kind || kind == &publicationKind()))
        return partsOfStack(whole, *stack);
    EntryParts parts;
    QList<RichText> heads;
    qsizetype length = 0;
    const int depth = whole.value(0).listDepth;
    const bool isCited = isCitedKind(kind);
    if (!kind
        || kind->isOneOf({KindId::Position, KindId::Education, KindId::Project, KindId::Award}))
        whole = withDescriptionsApart(whole);
    for (qsizetype i = 0; i < whole.size(); ++i) {
        Line line = whole[i];
        const bool isItem = i == 0 && (line.listDepth > 0 || numberLength(line.plain()) > 0);
        if (i == 0)
            line.text = sliced(line.text, numberLength(line.plain()), line.plain().size());
        const bool isNamed = i == 0 && canName(line, kind, isItem);
        // What follows a paragraph keeps its place after it.
        const bool isAfterProse = !isCited && !parts.body.isEmpty()
                                  && isProse(parts.body.last().plain())
                                  && parts.body.last().listDepth == 0
                                  && findDates(line.plain()).isEmpty() && line.afterGap;
        if (i > 0 && line.listDepth > 0)
            line.listDepth = std::max(line.listDepth - depth, 1);
        length += line.plain().size();
        const bool isHead = isNamed || (!isAfterProse && !isBody(line, kind));
        if (isHead && length < (isCited ? longestReference : longestHead))
            heads.append(line.text);
        else
            parts.body.append(line);
    }
    parts.head = RichText::join(heads, "\n");
    return parts;
}

} // namespace cursus::reading
