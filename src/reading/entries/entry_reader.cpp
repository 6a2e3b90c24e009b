#include "reading/entries/entry_reader.h"

#include "formats/building/entry_builder.h"
#include "reading/entries/head_reader.h"
#include "reading/entries/reference_reader.h"
#include "reading/structure/line_traits.h"
#include "reading/structure/paper_stack.h"
#include "reading/text/lexicon.h"
#include "reading/text/line_shapes.h"
#include "reading/text/remainder.h"
#include "reading/text/segments.h"
#include <ranges>

namespace cursus::reading {

namespace {

/// No entry is named by more. Patterns would take long over it, too.
constexpr qsizetype longestHead = 4000;
/// A collaboration lists its hundreds of members.
constexpr qsizetype longestReference = 40'000;

/// An entry's lines in two.
struct Parts
{
    /// The lines that name it, between line ends.
    RichText head;
    Lines body;
    bool isPaperStack = false;
    RichText badge;
};

Parts partsOfStack(Lines lines, PaperStack stack)
{
    lines.first().text = sliced(lines.first().text, numberLength(lines.first().plain()),
                                lines.first().plain().size());
    Parts parts{.body = lines.sliced(stack.length()), .isPaperStack = true};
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
    const bool mayBeWordy = kind && (kind->id != KindId::Interest || text.left(60).contains(": "))
                            && kind->id != KindId::Reference && labelOf(text).isEmpty()
                            && (kind->id == KindId::News || !text.contains(firstPerson));
    return mayBeWordy || (isItem && !isProse(text) && !isBody({line.text}, kind));
}

Parts partsOf(const Lines &lines, const Kind *kind)
{
    const Lines whole = unwrapped(lines);
    if (const auto stack = paperStackAt(whole, 0, kind != nullptr);
        stack && (!kind || kind == &publicationKind()))
        return partsOfStack(whole, *stack);
    Parts parts;
    QList<RichText> heads;
    qsizetype length = 0;
    const int depth = whole.value(0).listDepth;
    const bool isCited = kind && kind->isOneOf({KindId::Publication, KindId::Talk, KindId::Patent});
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
        line.listDepth =
            i > 0 && line.listDepth > 0 ? std::max(line.listDepth - depth, 1) : line.listDepth;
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

void readBody(EntryBuilder &entry, const Lines &body)
{
    static const QRegularExpression nextLabel =
        exactCase(R"((?<=[.;]) (?=\p{Lu}[\p{L} ]{2,20}: ))");
    static const QRegularExpression inlineBullet = exactCase(R"((?:^|\s)•\s*)");
    static const QRegularExpression lastLinks = exactCase(R"((?:[\s(]*https?://\S+[\s)]*)+$)");
    for (Line line : body) {
        for (const Link &link : linksAlone(line.text)) {
            entry.addLink(link);
            line.text = {};
        }
        if (const qsizetype at = line.plain().right(1000).indexOf(lastLinks); at >= 0) {
            const qsizetype size = line.plain().size();
            const qsizetype start = at + std::max<qsizetype>(size - 1000, 0);
            for (const Link &link : Remainder(sliced(line.text, start, size)).takeLinks())
                entry.addLink(link);
            line.text = sliced(line.text, 0, start);
        }
        const QString plain = line.plain();
        const bool isLabelled = !labelOf(plain).isEmpty();
        qsizetype from = 0;
        const auto addUpTo = [&](qsizetype to) {
            const Line part{.text = sliced(line.text, from, to),
                            .listDepth = from > 0 && !isLabelled ? 1 : line.listDepth};
            if (!part.text.isBlank() && !readLabelled(entry, part.text))
                entry.addText(longTextOf({part}));
        };
        for (const QRegularExpressionMatch &match :
             (isLabelled ? nextLabel : inlineBullet).globalMatch(plain.left(longestHead * 2))) {
            addUpTo(match.capturedStart());
            from = match.capturedEnd();
        }
        addUpTo(plain.size());
    }
}

/// "Programming: Python, C++" and "French (fluent)"
void readLabelledList(EntryBuilder &entry, const RichText &head)
{
    static const QRegularExpression divider = exactCase(R"(:\s|[\t\n]| [—–-] )");
    static const QRegularExpression colon = exactCase(R"(:\s|[\t\n])");
    static const QRegularExpression level = exactCase(
        R"(^(.+?)(?| \((.+)\)|, (.+)| ((?i:native|fluent|intermediate|basic|advanced|conversational|mother tongue|[ABC][12]\b).*))\.?$)");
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
        entry.add(list, withCommas(bare(plain.sliced(split.capturedEnd())).toString()));
    } else if (const Span label = head.spans().first(); label.bold && !head.spans().last().bold) {
        entry.add(name, bare(label.text));
        entry.add(list, withCommas(bare(plain.sliced(label.text.size())).toString()));
    } else {
        const bool isList = !isLanguage && !plain.contains(divider)
                            && (plain.contains(u';')
                                || plain.count(u',') > (entry.kind().id == KindId::Skill ? 0 : 1));
        entry.add(isList ? list : name, bare(plain));
    }
}

/// Talks, patents and grants are often cited as papers are. Returns false if it did that and is
/// unsure of the title.
bool takeEntryAuthors(EntryBuilder &entry, Remainder &head)
{
    static const QRegularExpression nameLike = exactCase(
        R"(\b\p{Lu}\.|\b\p{Lu}{1,3}[,.*]|^\W*\p{Lu}\S+,? \p{Lu}\S+(?:,| and| &) (?:and )?\p{Lu})");
    const ReferenceParts parts = cutReference(head.text().trimmed());
    const auto isSomeone = [](const PersonName &name) {
        const QString words = name.toString();
        return name.isOthers()
               || (name.literal.isEmpty() && !isOrganization(words) && !isRole(words)
                   && !isEvent(words) && !isAward(words) && !isRegion(words) && !words.isUpper()
                   && name.given.count(u' ') < 3);
    };
    const bool isCited = !parts.authors.isEmpty() && !parts.title.isBlank()
                         && std::ranges::all_of(parts.authors, isSomeone)
                         && (parts.authors.size() > 1 || head.plain().left(60).contains(nameLike)
                             || head.outsideQuotes() != head.plain());
    if (!isCited)
        return true;
    for (const QString &field : QStringList{key::speakers, key::inventors, key::investigators}) {
        if (entry.isFree(field))
            entry.set(field, parts.authors);
    }
    entry.add(key::title, parts.title);
    entry.set(entry.kind().field(key::dates) ? key::dates : key::filed, parts.dates);
    head = Remainder(parts.setting);
    return parts.confidence > 0.6;
}

/// "…, invited talk, …" and "… [Poster presentation]"
void takeTalkType(EntryBuilder &entry, Remainder &head)
{
    static const QRegularExpression type = anyCase(
        R"((?<=[,.;:”’"] |[\t\n(\[])(?|(keynote)(?: (?:talk|address|lecture|speaker))?|(invited|contributed|poster)(?: talk| presentation)?)(?=[,.;\t\n)\]]|$))");
    const QString plain = head.plain();
    const QString unquoted = head.outsideQuotes();
    for (const QRegularExpressionMatch &match : type.globalMatch(plain)) {
        if (unquoted[match.capturedStart()] == plain[match.capturedStart()]) {
            entry.set(key::type, match.captured(1).toLower());
            head.take(match.capturedStart(), match.capturedEnd());
            return;
        }
    }
}

const QRegularExpression &amountPattern()
{
    static const QRegularExpression amount = exactCase(
        R"((?:\b(?:USD|EUR|GBP|CHF|CAD|AUD|HKD|NZD|SGD|CNY|RMB|JPY|INR|SEK|NOK|DKK|MXN|BRL) ?|(?:US|A|C)?\p{Sc} ?)\d(?:[\d,.']*\d)?(?: ?(?:[kKM]|million|Mio\.)(?!\p{L}))?|\b\d(?:[\d,.']*\d)? ?(?:Mio\. )?(?:€|EUR\b|Euros?\b|CHF\b|USD\b|万元?))");
    return amount;
}

void takeFigures(EntryBuilder &entry, Remainder &head)
{
    static const QRegularExpression code = exactCase(
        R"((?<=^|[\t\n(]|: |, )(?!(?:[WSFH]S|AY) ?(?:19|20)\d\d)(\p{Lu}{2,6}[ -]?\d{2,5}\p{Lu}?(?:/\d{2,5})?)\b[:.]?)");
    static const QRegularExpression patentNumber =
        exactCase(R"((?:(?:[Nn]o\.|#) ?)?\b((?:\p{Lu}{2} ?)?\d[\d,./]{5,}\d(?: ?[AB]\d)?))");
    static const QRegularExpression contact = anyCase(
        R"((?:(?:e-?mail|tel|phone)\.?:? ?)?([^\s,;]+@[^\s,;]+\w|\+?\(?\d[\d ()./-]{7,}\d))");
    static const QRegularExpression amountLabel =
        anyCase(R"((?:\b(?:amount|total|fördersumme|montant|monto)|经费) ?[:：](?= ?\t))");
    static const QRegularExpression leader =
        exactCase(R"(\((?|M?PIs?: ?([^();]{2,80})|([^(),;]{2,40}), M?PI)\))");
    static const QRegularExpression duration =
        exactCase(R"((?<=\t) ?(?:/|for|over) ?(\d{1,2} (?:years?|months?))\b)");
    const KindId kind = entry.kind().id;
    if (entry.isFree(key::amount))
        entry.add(key::amount, head.take(amountPattern()));
    if (!entry.isFree(key::amount))
        head.take(amountLabel);
    if (entry.fields().contains(key::amount))
        entry.add(key::text, head.take(duration));
    if (kind == KindId::Grant)
        entry.add(key::leaders, head.take(leader));
    if (kind == KindId::Teaching)
        entry.add(key::code, head.take(code));
    if (kind == KindId::Patent)
        entry.add(key::number, head.take(patentNumber));
    for (int i = 0; kind == KindId::Reference && i < 3; ++i)
        entry.add(key::contacts, head.take(contact));
}

/// "FirnNet | Python, PyTorch"
void takeTools(EntryBuilder &entry, Remainder &head)
{
    static const QRegularExpression list =
        exactCase(R"( \| ([^|,\t\n]{1,30}(?:,[^|,\t\n]{1,30})+)(?=[|\t\n]|$))");
    if (const QString tools = list.match(head.plain()).captured(1);
        !isRole(tools) && !isOrganization(tools))
        entry.add(key::keywords, head.take(list));
}

/// "Filed Mar 2020 · Granted Nov 2022"
void takePatentDates(EntryBuilder &entry, Remainder &head)
{
    static const QRegularExpression label = anyCase(R"(\b(?:(filed)|granted|issued)(?: on)?:? $)");
    const QList<FoundDates> all = findDates(head.plain());
    for (const FoundDates &found : all | std::views::reverse) {
        const QRegularExpressionMatch match = label.match(head.plain().left(found.start));
        const QString field = match.hasCaptured(1) ? key::filed : key::granted;
        if (match.hasMatch() && entry.isFree(field) && found.end <= head.plain().size()) {
            entry.set(field, found.dates);
            head.take(match.capturedStart(), found.end);
        }
    }
}

bool readNamed(EntryBuilder &entry, Remainder head, SectionPattern &pattern)
{
    const KindId kind = entry.kind().id;
    for (const Link &link : head.takeLinks())
        entry.addLink(link);
    if (kind == KindId::Talk)
        takeTalkType(entry, head);
    if (kind == KindId::Patent)
        takePatentDates(entry, head);
    takeFigures(entry, head);
    const bool isTitleSure = !entry.kind().isOneOf({KindId::Talk, KindId::Patent, KindId::Grant})
                             || takeEntryAuthors(entry, head);

    const bool isApplication = head.plain().contains("appl", Qt::CaseInsensitive)
                               || head.plain().contains("filed", Qt::CaseInsensitive);
    const QString dateField = kind != KindId::Patent                       ? key::dates
                              : isApplication || !entry.isFree(key::filed) ? key::filed
                                                                           : key::granted;
    if (entry.isFree(dateField))
        entry.set(dateField, head.takeDates());
    if (kind == KindId::Project)
        takeTools(entry, head);
    static const QRegularExpression thesisLabel =
        anyCase(R"(\b(?:dissertation|thesis|\w+arbeit)(?: title)?: *(?=["“„‘'«»]))");
    if (entry.isFree(key::thesis))
        head.take(thesisLabel);
    for (const QString &field : QStringList{key::topic, key::thesis, key::title}) {
        // In an award's line, what is quoted is more often the paper that won it.
        if (entry.isFree(field)
            && (kind != KindId::Award
                || head.outsideQuotes().trimmed().left(1) != head.plain().trimmed().left(1)))
            entry.add(field, unstyled(head.takeQuoted()));
    }
    return readHead(entry, head.text(), pattern) && isTitleSure;
}

bool readNews(EntryBuilder &entry, const RichText &text)
{
    static const QRegularExpression word = exactCase(R"([^\s:|–—-])");
    Remainder rest(text);
    entry.set(key::dates, rest.takeDates());
    const qsizetype start = rest.plain().indexOf(word);
    if (start >= 0)
        entry.addText({{sliced(rest.text(), start, rest.plain().size()).simplified()}});
    return entry.fields().contains(key::dates);
}

/// Returns whether the reading is sure.
bool readByKind(EntryBuilder &entry, const RichText &head, SectionPattern &pattern)
{
    const Kind &kind = entry.kind();
    if (&kind == &publicationKind()) {
        const bool isSure = readReference(entry, head);
        const Fields &fields = entry.fields();
        const bool isOut = fields.contains(key::dates)
                           && (fields.contains(key::venue) || fields.contains(key::publisher)
                               || fields.contains(key::arxiv));
        return isSure
               && (isOut || fields.contains(key::status) || fields.text(key::type) == "preprint");
    }
    if (kind.id == KindId::News)
        return readNews(entry, head);
    if (kind.id == KindId::Skill || kind.id == KindId::Language || kind.id == KindId::Interest) {
        readLabelledList(entry, head);
        return true;
    }
    return readNamed(entry, Remainder(head), pattern) && &kind != &customKind();
}

/// "Visiting Fellow, Arden Library", which names neither a project nor a sum.
bool isFellowship(const Remainder &head, const QList<Segment> &segments)
{
    static const QRegularExpression fellow = anyCase(R"(\b(?:fellow|scholar)$)");
    static const QRegularExpression figure = exactCase(R"(\d)");
    return !segments.isEmpty() && segments.first().plain().contains(fellow)
           && !head.plain().contains(figure) && head.outsideQuotes() == head.plain();
}

/// The other of the two, for an award under a heading for grants or the reverse. Else null.
const Kind *grantOrAward(const Remainder &head, const QList<Segment> &segments, const Topic &topic)
{
    const auto named = idOf(topic.kind);
    const auto other = idOf(topic.otherKind);
    const bool hasSum = head.plain().contains(amountPattern());
    const bool isPrize = std::ranges::any_of(segments, [](const Segment &segment) {
        return isAward(segment.plain()) && !segment.plain().contains("grant", Qt::CaseInsensitive);
    });
    const bool isUnpaidPrize =
        isPrize && !hasSum && (other == KindId::Award || segments.size() <= 3);
    if (named == KindId::Grant && (isUnpaidPrize || isFellowship(head, segments)))
        return &kindOf(KindId::Award);
    const bool isFunding = !isPrize || (hasSum && head.plain().contains("Fellowship"));
    return named == KindId::Award && other == KindId::Grant && isFunding ? topic.otherKind
                                                                         : nullptr;
}

} // namespace

const Kind &likelyKind(const Lines &lines, const Topic &topic)
{
    const Kind *ofHeading = topic.kind;
    static const QRegularExpression initials = exactCase(R"(\b\p{Lu}{1,3}[.,])");
    const Parts parts = partsOf(lines, ofHeading);
    Remainder head(parts.head);
    const bool isDated = !head.takeDates().isEmpty();
    const QList<Segment> segments = segmentsOf(head.text());
    const auto has = [&](auto test) {
        return std::ranges::any_of(segments, test, &Segment::plain);
    };
    const bool hasDegree = !segments.isEmpty() && degreeLength(segments.first().plain()) > 0
                           && !isRole(segments.first().plain());
    const auto named = idOf(ofHeading);

    if (parts.isPaperStack)
        return publicationKind();
    if (parts.head.isBlank())
        return named == KindId::News ? *ofHeading : customKind();
    if (named == KindId::Skill || named == KindId::Language)
        return kindOf(isLanguage(head.plain()) ? KindId::Language : KindId::Skill);
    if ((!named || named == KindId::Position) && hasDegree && has(isSchool))
        return kindOf(KindId::Education);
    if (named == KindId::Education
        && !has([](const QString &text) { return degreeLength(text) > 0; })
        && has([](const QString &text) {
               return isRole(text) && !text.contains("student", Qt::CaseInsensitive);
           }))
        return kindOf(KindId::Position);
    if (const Kind *honour = grantOrAward(head, segments, topic))
        return *honour;
    const auto other = idOf(topic.otherKind);
    static const QRegularExpression patent = exactCase(R"(\bPatent\b.{0,30}\d[\d,/]{5})");
    if ((named == KindId::Publication || named == KindId::Talk) && head.plain().contains(patent))
        return kindOf(KindId::Patent);

    if (named != KindId::Education && other == KindId::Education && hasDegree)
        return *topic.otherKind;
    if (ofHeading)
        return *ofHeading;
    if (has([](const QString &text) { return isHelpingRole(text); }))
        return kindOf(KindId::Service);
    if (isDated && has(isRole) && has(isOrganization))
        return kindOf(KindId::Position);
    const ReferenceParts reference = cutReference(parts.head);
    return isDated && !reference.authors.isEmpty()
                   && parts.head.toString().left(40).contains(initials)
               ? publicationKind()
               : customKind();
}

Entry readEntry(const Lines &lines, const Topic &topic)
{
    SectionPattern none;
    return readEntry(lines, topic, none);
}

Entry readEntry(const Lines &lines, const Topic &topic, SectionPattern &pattern)
{
    const Kind &kind = topic.kind ? *topic.kind : customKind();
    EntryBuilder entry(kind);
    entry.set(key::type, topic.type);
    entry.set(key::status, topic.status);
    Parts parts = partsOf(lines, &kind == &customKind() ? nullptr : &kind);

    // A line that says that it is the title knows better than the head does.
    parts.body.removeIf([&](const Line &line) {
        const QString field = labelOf(line.plain()).field;
        return (field == key::title || field == key::funder) && line.plain().size() < longestHead
               && readLabelled(entry, line.text);
    });
    const bool isSure = !parts.head.isBlank() && readByKind(entry, parts.head, pattern);
    entry.add(key::venueShort, parts.badge);
    for (const Line &line : parts.body) {
        if (kind.id == KindId::Reference && line.listDepth == 0 && !isProse(line.plain()))
            readNamed(entry, Remainder(line.text), pattern);
        else if (kind.id == KindId::Skill && line.listDepth > 0 && !isProse(line.plain()))
            entry.add(key::keywords, bare(line.text));
        else
            readBody(entry, {line});
    }
    const bool isOnlyName = kind.id == KindId::Project && !entry.fields().contains(key::dates)
                            && !entry.fields().contains(key::text);
    entry.set(key::needsReview, !isSure || isOnlyName);
    return entry.finish(formatName);
}

} // namespace cursus::reading
