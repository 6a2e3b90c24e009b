#include "reading/structure/line_traits.h"

#include "formats/building/found_dates.h"
#include "reading/text/lexicon.h"
#include "reading/text/line_shapes.h"
#include "reading/text/patterns.h"
#include "reading/text/segments.h"

namespace cursus::reading {
namespace {

bool beginsWithAuthors(const QString &text)
{
    static const QRegularExpression authors = exactCase(
        // A label in brackets and a mark may come first.
        R"(^(?:\[[^\]]{1,20}\] )?\W?)"
        // "Voss, I." or "Voss IM,"
        R"((?:\p{Lu}[\p{L}-]+,? \p{Lu}{1,2}[.,*])"
        // "I. M. Voss"
        R"(|\p{Lu}\.(?: ?-?\p{Lu}\.)* ?\p{Lu}\p{Ll})"
        // "Voss et al", or a quoted title
        R"(|\p{Lu}\p{L}+ et al|[“"]\p{Lu}))");
    return text.contains(authors);
}

bool namesEntry(const QString &text, const QList<Segment> &segments, const Kind &kind)
{
    const auto has = [&](auto test) {
        return std::ranges::any_of(segments, test, &Segment::plain);
    };
    switch (kind.id) {
    case KindId::Education:
        return has([](const QString &words) { return degreeLength(words) > 0 && !isRegion(words); })
               || degreeLength(text) > 0;
    case KindId::Position:
        return has(isRole);
    case KindId::Service:
    case KindId::Membership:
        return !segments.isEmpty() && isRole(segments.first().plain());
    case KindId::Skill:
        return text.left(40).contains(u':') || text.contains(u'\t');
    case KindId::Language:
        return isLanguage(text);
    case KindId::Award:
        return has(isAward);
    case KindId::Advising:
    case KindId::Reference:
        return !segments.isEmpty() && isPersonName(segments.first().plain());
    case KindId::Publication:
    case KindId::Talk:
    case KindId::Patent:
        return beginsWithAuthors(text);
    default:
        return false;
    }
}

LineTraits traitsOfLine(const Line &line, const QString &before, const Kind *kind)
{
    static const QRegularExpression anyWord = exactCase(R"(\w)");
    static const QRegularExpression inPlaceOfYear = anyCase(
        R"(^.{12,}?[,.(] ?(?:forthcoming|in press|under review|submitted|in prep\w*|im druck)\b)");
    static const QRegularExpression remark = anyCase(
        // Co-authors
        R"(^\(?(?:(?:joint )?with (?-i:\p{Lu}))"
        // A status
        R"(|revise (?:and|&) resubmit|R&R|(?:conditionally )?accepted\b)"
        R"(|forthcoming\b|submitted\b|under review\b)"
        // An address, a funder or a venue
        R"(|doi\b|https?:|funded by|(?-i:In:? \p{Lu})))");
    static const QRegularExpression lowerStart =
        exactCase(R"(^\(?(?!seit |since |ab |v[ao]n \p{Lu}|de \p{Lu})\p{Ll}{2,}\b|^\()");
    constexpr qsizetype longestLookedAt = 1500;
    const QString whole = line.plain();
    const QString text = whole.mid(numberLength(whole), longestLookedAt);
    const QList<FoundDates> dates = findDates(text);
    const Span first = line.text.spans().value(0);
    LineTraits traits{
        .isNumbered = numberLength(whole) > 0,
        .isBody = isBody({line.text}, kind),
        .goesOn = (text.contains(lowerStart) && line.listDepth == 0) || text.contains(remark)
                  || isRowOfTags(text) || before.endsWith(u',') || before.endsWith(u'&'),
        .hasDate = !dates.isEmpty() || (kind == &publicationKind() && text.contains(inPlaceOfYear)),
        .leadsWithDate = !dates.isEmpty() && dates.first().start <= 1};
    const qsizetype tab = text.indexOf(u'\t');
    traits.hasSideCell = tab > 0 && tab < 24 && 2 * tab < text.size();
    traits.depth = std::max(line.listDepth, traits.isNumbered ? 1 : 0);
    traits.isOnlyDate = traits.leadsWithDate && !text.sliced(dates.first().end).contains(anyWord);
    // In a list of references, the first words are bold wherever they are the owner's name.
    if (!isCitedKind(kind) || first.text.size() > 30)
        traits.style = QString("%1 %2 %3 %4")
                           .arg(first.bold)
                           .arg(first.italic)
                           .arg(qRound(line.size * 10))
                           .arg(line.face);
    if (kind && !traits.isBody) {
        const QString words = traits.leadsWithDate ? text.sliced(dates.first().end) : text;
        const QList<Segment> segments = segmentsOf(words.left(400));
        traits.namesEntry = namesEntry(words.trimmed(), segments, *kind);
        traits.namesOrganization = !segments.isEmpty() && isOrganization(segments.first().plain())
                                   && !isUnit(segments.first().plain());
    }
    return traits;
}

} // namespace

bool isCitedKind(const Kind *kind)
{
    return kind && kind->isOneOf({KindId::Publication, KindId::Talk, KindId::Patent});
}

QList<LineTraits> traitsOf(const Lines &lines, const Kind *kind)
{
    QList<LineTraits> all;
    for (qsizetype i = 0; i < lines.size(); ++i)
        all.append(traitsOfLine(lines[i], lines.value(i - 1).plain(), kind));
    return all;
}

bool hangsUnderItem(const Lines &lines, qsizetype index)
{
    constexpr qsizetype mostHanging = 12;
    for (qsizetype i = index; i > 0 && index - i < mostHanging; --i) {
        if (lines[i].listDepth > 0 || lines[i].heading > 0)
            return false;
        if (lines[i - 1].listDepth > 0)
            return std::ranges::all_of(lines.sliced(i, index + 1 - i), [&](const Line &line) {
                const double inset = line.indent - lines[i - 1].indent;
                return inset > 0.5 && inset < 4;
            });
    }
    return false;
}

Lines withNamingItemsRaised(Lines lines, const Kind *kind)
{
    using enum KindId;
    if (!kind || !kind->isOneOf({Education, Position, Talk, Award}))
        return lines;
    const QList<LineTraits> traits = traitsOf(lines, kind);
    qsizetype lead = 0;
    for (qsizetype i = 1; i < lines.size(); ++i) {
        if (lines[i].listDepth <= lines[lead].listDepth) {
            if (!lines[i].continues)
                lead = i;
            continue;
        }
        const bool isOnlyItem = i == lead + 1 && lines.value(i + 1).listDepth < lines[i].listDepth;
        const bool names = kind->isOneOf({Education, Position})
                               ? traits[i].namesEntry && !traits[lead].namesEntry
                               : isOnlyItem && !traits[lead].hasDate;
        if (names && traits[i].hasDate && !traits[i].isBody) {
            lines[i].listDepth = 0;
            lines[i].isInEntry = false;
            lines[i].opensEntry = false;
        }
    }
    return lines;
}

bool isBody(const Line &line, const Kind *kind)
{
    static const QRegularExpression contact = anyCase(R"(@|^(?:tel|phone|\+?[\d ()./-]{9,}$))");
    static const QRegularExpression undatedReference =
        exactCase(R"([“"]|\p{Lu}\.,|[Ff]orthcoming|[Ii]n press|nder review)");
    static const QRegularExpression onRequest = anyCase(R"((?:on request|auf anfrage)\W*$)");
    static const QList<KindId> labelled{KindId::Skill, KindId::Language, KindId::Interest,
                                        KindId::Service, KindId::News};
    const QString text = line.plain();
    const auto id = idOf(kind);
    if (line.listDepth > 0 || (!labelled.contains(id) && !labelOf(text).isEmpty())
        || (id == KindId::Reference && text.contains(contact))
        || (id == KindId::Publication && !linksAlone(line.text).isEmpty()))
        return true;
    if ((!kind || id == KindId::Reference) && text.contains(onRequest))
        return true;
    if (id == KindId::Skill || id == KindId::Language || text.contains(u'\t'))
        return false;
    const bool isWordy = isProse(text);
    const bool isSentence = !kind && text.endsWith(u'.') && text.count(u' ') > 6;
    if (!isWordy && !isSentence)
        return false;
    const QList<FoundDates> dates = findDates(text);
    if (dates.isEmpty())
        return !isCitedKind(kind) || !(text.contains(undatedReference) || beginsWithAuthors(text));
    // A line that begins or ends with a date is an entry, however wordy.
    return isWordy && !isCitedKind(kind) && dates.first().start > 1
           && (dates.last().end < text.size() - 2 || text.count(u' ') > 30);
}

} // namespace cursus::reading
