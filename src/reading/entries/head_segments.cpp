#include "reading/entries/head_segments.h"

#include "reading/entries/labelled_value.h"
#include "reading/text/lexicon.h"
#include "reading/text/patterns.h"
#include "reading/text/word_lists.h"

#include <algorithm>

namespace cursus::reading {
namespace {

/// A capital within a word parts two fields only where the section has lost its spaces, and then
/// only the first one does.
void mendWords(QList<Segment> &segments, const SectionPattern &pattern)
{
    const qsizetype first =
        std::ranges::find(segments, Segment::Joint::Capital, &Segment::joint) - segments.begin();
    for (qsizetype i = segments.size() - 1; i > 0; --i) {
        if (segments[i].joint != Segment::Joint::Capital)
            continue;
        if (i == first && pattern.runsWordsTogether()) {
            segments[i].joint = Segment::Joint::Break;
            segments[i].separator = ", ";
        } else {
            const RichText end = segments.takeAt(i).text;
            segments[i - 1].text += end;
        }
    }
}

/// Makes two segments of one: the first up to `end`, and the second from `start`. What stands
/// between them is kept only if both go into one field.
void cutSegment(QList<Segment> &segments, qsizetype index, qsizetype end, qsizetype start)
{
    const Segment whole = segments[index];
    const QString plain = whole.plain();
    segments[index].text = sliced(whole.text, 0, end);
    segments.insert(index + 1, {sliced(whole.text, start, plain.size()), Segment::Joint::Space,
                                plain.sliced(end, start - end), whole.isAside, whole.place + u'+'});
}

/// "Lecturer at Northfield University", "Reviewer for Ice Letters", "Northfield University BSc
/// Geology"
void cutAtWords(QList<Segment> &segments, const Kind &kind)
{
    static const WordList at = WordList::named("at");
    static const QRegularExpression of =
        exactCase(R"(\G (?:of|for|on|to|der|des|für|de|du) (?:the )?(?=\p{Lu}))");
    static const QRegularExpression afterAt = exactCase(R"(\G\W{0,2}(?:the )?(?=\p{Lu}))");
    static const QRegularExpression joined = exactCase(
        R"( @ |(?<=Inc\.|Ltd\.|LLC|GmbH) (?=\p{Lu})|(?<=\p{Ll}) (?=(?:[BM]\.?Sc|Ph\.?D|[BM]\.[AS])\b))");
    const bool isService = kind.isOneOf({KindId::Membership, KindId::Service});
    for (qsizetype i = 0; i < segments.size(); ++i) {
        const QString plain = segments[i].plain();
        if (isProse(plain))
            continue;
        const qsizetype role = isService ? roleEnd(plain.left(40)) : 0;
        const WordList::Match word = at.findIn(plain).value(0);
        const QString before = plain.first(word.start);
        const QRegularExpressionMatch next = afterAt.match(plain, word.end);
        if (const auto match = of.match(plain, role); role > 0 && match.hasMatch())
            cutSegment(segments, i, role, match.capturedEnd());
        else if (word.start > 1 && next.hasMatch() && !isOrganization(before.section(u' ', -3))
                 && (isOrganization(plain.sliced(word.end)) || isEvent(plain.sliced(word.end))
                     || roleEnd(before) + 1 == before.size()))
            cutSegment(segments, i, word.start - 1, next.capturedEnd());
        else if (const auto other = joined.match(plain);
                 other.hasMatch() && other.capturedStart() > 0)
            cutSegment(segments, i, other.capturedStart(), other.capturedEnd());
    }
}

/// "Firn Medal of the Union of Ice Sciences"
void cutOffAwarder(QList<Segment> &segments)
{
    static const QRegularExpression of =
        exactCase(R"( (?:of the|from the|from|by the|der|des|de la|del) (?=\p{Lu}))");
    const QString plain = segments.first().plain();
    const QRegularExpressionMatch match = of.match(plain);
    if (match.hasMatch() && isAward(plain.first(match.capturedStart()))
        && isOrganization(plain.sliced(match.capturedEnd())))
        cutSegment(segments, 0, match.capturedStart(), match.capturedEnd());
}

/// Text from a PDF has only a space between columns: "Arden University Palo Alto, CA".
void cutOffTown(QList<Segment> &segments)
{
    for (qsizetype i = segments.size() - 1; i > 0; --i) {
        const QString state = segments[i].plain();
        if (segments[i].joint != Segment::Joint::Comma || state.size() != 2 || !isRegion(state))
            continue;
        const QString text = segments[i - 1].plain();
        const qsizetype start = townStart(text);
        const bool isOnLineAlone =
            segments[i - 1].joint == Segment::Joint::Break
            && (i + 1 == segments.size() || segments[i + 1].joint == Segment::Joint::Break);
        // Two words are more likely a town than an employer and a town.
        if (start > 0 && isOnLineAlone && text.count(u' ') > 1 && state != "UK"
            && (degreeLength(state) == 0 || isOrganization(text)))
            return cutSegment(segments, i - 1, start - 1, start);
    }
}

/// A label's value is the segment after it, or the rest of its own.
void takeLabelledValues(QList<Segment> &segments, EntryBuilder &entry)
{
    qsizetype i = 0;
    while (i + 1 < segments.size()) {
        const Segment &label = segments.at(i);
        const Segment &value = segments.at(i + 1);
        const bool isCellOfItsOwn =
            label.joint == Segment::Joint::Break && value.joint == Segment::Joint::Break;
        const bool couldBeLabel = value.separator.startsWith(u':') || isCellOfItsOwn;
        if (couldBeLabel && readLabelled(entry, label.text + QString(": ") + value.text))
            segments.remove(i, 2);
        else
            ++i;
    }
    segments.removeIf([&](const Segment &segment) { return readLabelled(entry, segment.text); });
}

} // namespace

QList<Segment> cutHead(EntryBuilder &entry, const RichText &head, SectionPattern &pattern)
{
    QList<Segment> segments = segmentsOf(head);
    pattern.countEntry(std::ranges::contains(segments, Segment::Joint::Capital, &Segment::joint));
    mendWords(segments, pattern);
    takeLabelledValues(segments, entry);
    cutAtWords(segments, entry.kind());
    if (entry.kind().id == KindId::Award && segments.size() == 1)
        cutOffAwarder(segments);
    cutOffTown(segments);
    return segments;
}

} // namespace cursus::reading
