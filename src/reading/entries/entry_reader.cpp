#include "reading/entries/entry_reader.h"

#include "reading/entries/entry_kind.h"
#include "reading/entries/entry_parts.h"
#include "reading/entries/labelled_value.h"
#include "reading/entries/named_entry.h"
#include "reading/entries/reference_reader.h"
#include "reading/text/lexicon.h"
#include "reading/text/line_shapes.h"

namespace cursus::reading {
namespace {

/// Takes the links of a line that has nothing else, and the addresses that a line ends in.
void takeLinksOfLine(EntryBuilder &entry, Line &line)
{
    static const QRegularExpression lastLinks = exactCase(R"((?:[\s(]*https?://\S+[\s)]*)+$)");
    constexpr qsizetype longestEnd = 1000;
    for (const Link &link : linksAlone(line.text)) {
        entry.addLink(link);
        line.text = {};
    }
    const QString plain = line.plain();
    const QString end = plain.right(longestEnd);
    const qsizetype at = end.indexOf(lastLinks);
    if (at < 0)
        return;
    const qsizetype start = plain.size() - end.size() + at;
    for (const Link &link : Remainder(sliced(line.text, start, plain.size())).takeLinks())
        entry.addLink(link);
    line.text = sliced(line.text, 0, start);
}

/// One line may hold several labelled values, or several bullets.
void readBodyLine(EntryBuilder &entry, Line line)
{
    static const QRegularExpression nextLabel =
        exactCase(R"((?:(?<=[.;])| ·) (?=\p{Lu}[\p{L} ]{1,20}: ))");
    static const QRegularExpression inlineBullet = exactCase(R"((?:^|\s)•\s*)");
    takeLinksOfLine(entry, line);
    const QString plain = line.plain();
    const bool isLabelled = !labelOf(plain).isEmpty();
    qsizetype from = 0;
    const auto addUpTo = [&](qsizetype to) {
        const Line part{.text = sliced(line.text, from, to),
                        .listDepth = from > 0 && !isLabelled ? 1 : line.listDepth};
        if (!part.text.isBlank() && !readLabelled(entry, part.text))
            entry.addText(longTextOf({part}));
    };
    const QRegularExpression &separator = isLabelled ? nextLabel : inlineBullet;
    const QString searched = plain.left(longestHead * 2);
    for (const QRegularExpressionMatch &match : separator.globalMatch(searched)) {
        addUpTo(match.capturedStart());
        from = match.capturedEnd();
    }
    addUpTo(plain.size());
}

/// "Programming: Python, C++" and "French (fluent)"
void readLabelledList(EntryBuilder &entry, const RichText &head)
{
    static const QRegularExpression divider = exactCase(R"(:\s|[\t\n]| [—–-] | ?-- ?)");
    static const QRegularExpression colon = exactCase(R"(:\s|[\t\n])");
    static const QRegularExpression level = exactCase(
        // A language, and its level in brackets, after a comma, or as one of the usual words
        R"(^(.+?)(?| \((.+)\)|, (.+))"
        R"(| ((?i:native|fluent|intermediate|basic|advanced|conversational|mother tongue)"
        R"(|[ABC][12]\b).*))\.?$)");
    const QString plain = head.toString();
    const QString &name = entry.kind().identity.first();
    const bool isLanguage = entry.kind().id == KindId::Language;
    const QString list = isLanguage ? QString(key::level) : key::keywords;
    const QRegularExpressionMatch split =
        (entry.kind().id == KindId::Interest ? colon : divider).match(plain);
    if (const auto match = level.match(plain);
        isLanguage && match.hasMatch()
        && (!split.hasMatch() || split.capturedStart() > match.capturedEnd(1))) {
        entry.add(name, match.captured(1));
        entry.add(list, match.captured(2));
    } else if (split.hasMatch()) {
        entry.add(name, bare(plain.first(split.capturedStart())));
        entry.add(list, bare(withCommas(plain.sliced(split.capturedEnd()))));
    } else if (const Span label = head.spans().first(); label.bold && !head.spans().last().bold) {
        entry.add(name, bare(label.text));
        entry.add(list, bare(withCommas(plain.sliced(label.text.size()))));
    } else {
        const bool isList = !isLanguage && !plain.contains(divider)
                            && (plain.contains(u';')
                                || plain.count(u',') > (entry.kind().id == KindId::Skill ? 0 : 1));
        entry.add(isList ? list : name, bare(plain));
    }
}

void readNews(EntryBuilder &entry, const RichText &text)
{
    static const QRegularExpression word = exactCase(R"([^\s:|–—-])");
    Remainder rest(text);
    entry.set(key::dates, rest.takeDates());
    const qsizetype start = rest.plain().indexOf(word);
    if (start >= 0)
        entry.addText({{sliced(rest.text(), start, rest.plain().size()).simplified()}});
}

MaybeDoubt readByKind(EntryBuilder &entry, const RichText &head, SectionPattern &pattern, Rank rank)
{
    const Kind &kind = entry.kind();
    if (&kind == &publicationKind())
        return readReference(entry, head, rank);
    if (kind.id == KindId::News)
        readNews(entry, head);
    else if (kind.isOneOf({KindId::Skill, KindId::Language, KindId::Interest}))
        readLabelledList(entry, head);
    else
        return readNamed(entry, Remainder(head), pattern, rank);
    return std::nullopt;
}

/// The first field that such an entry hardly ever lacks, and this one does. Empty if there is none.
QString missingFieldOf(const EntryBuilder &entry)
{
    const Fields &fields = entry.fields();
    const KindId kind = entry.kind().id;
    const bool isUnpublished = fields.contains(key::status) || fields.text(key::type) == "preprint";
    if (kind == KindId::Publication && !isUnpublished) {
        if (entry.isFree(key::venue) && entry.isFree(key::publisher) && entry.isFree(key::arxiv))
            return key::venue;
        return entry.isFree(key::dates) ? QString(key::dates) : QString();
    }
    if (kind == KindId::Grant && entry.isFree(key::funder) && !entry.isFree(key::text))
        return key::funder;
    if (kind == KindId::Education && entry.isFree(key::institution))
        return key::institution;
    const bool needsDate =
        kind == KindId::News || (kind == KindId::Project && entry.isFree(key::text));
    return needsDate && entry.isFree(key::dates) ? QString(key::dates) : QString();
}

ReadEntry readAs(const Lines &lines, const Topic &topic, SectionPattern &pattern, Rank rank)
{
    const Kind &kind = topic.kind ? *topic.kind : customKind();
    EntryBuilder entry(kind);
    entry.set(key::type, topic.type);
    entry.set(key::status, topic.status);
    EntryParts parts = partsOf(lines, &kind == &customKind() ? nullptr : &kind);

    // A line that says that it is the title knows better than the head does.
    parts.body.removeIf([&](const Line &line) {
        const QString field = labelOf(line.plain()).field;
        return (field == key::title || field == key::funder) && line.plain().size() < longestHead
               && readLabelled(entry, line.text);
    });
    MaybeDoubt doubt =
        parts.head.isBlank() ? std::nullopt : readByKind(entry, parts.head, pattern, rank);
    entry.add(key::venueShort, parts.badge);
    for (const Line &line : parts.body) {
        if (kind.id == KindId::Reference && line.listDepth == 0 && !isProse(line.plain()))
            readNamed(entry, Remainder(line.text), pattern, Rank::Best);
        else if (kind.id == KindId::Skill && line.listDepth > 0 && !isProse(line.plain()))
            entry.add(key::keywords, bare(line.text));
        else
            readBodyLine(entry, line);
    }
    if (&kind == &customKind() && !parts.head.isBlank())
        doubt = {.cause = Doubt::Cause::Kind};
    else if (const QString missing = missingFieldOf(entry); !doubt && !missing.isEmpty())
        doubt = {Doubt::Cause::Missing, missing};
    entry.set(key::needsReview, doubt.has_value() && rank == Rank::Best);
    return {entry.finish(formatName), doubt};
}

} // namespace

ReadEntry readEntry(const Lines &lines, const Topic &topic, const SectionPattern &pattern)
{
    SectionPattern votes = pattern;
    ReadEntry best = readAs(lines, topic, votes, Rank::Best);
    if (!best.doubt)
        return best;
    Doubt &doubt = *best.doubt;
    votes = pattern;
    if (doubt.cause == Doubt::Cause::Field) {
        const Fields other = readAs(lines, topic, votes, Rank::Second).entry.fields;
        if (other.value(doubt.field) != best.entry.fields.value(doubt.field))
            doubt.other = other;
    } else if (doubt.cause == Doubt::Cause::Kind) {
        doubt.otherKind = nearestKind(lines);
    }
    return best;
}

void learnPattern(SectionPattern &pattern, const Lines &lines, const Topic &topic)
{
    if (topic.kind != &publicationKind())
        readAs(lines, topic, pattern, Rank::Best);
}

} // namespace cursus::reading
