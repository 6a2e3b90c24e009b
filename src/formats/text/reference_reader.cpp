#include "formats/text/reference_reader.h"

#include "formats/text/container_reader.h"
#include "formats/text/lexicon.h"
#include "formats/text/paper_stack.h"
#include "formats/text/remainder.h"
#include "record/identifier.h"
#include "record/publication/standing.h"

namespace cursus::text {

namespace {

/// The lists of authors that a title follows, the surest forms first.
const QList<QRegularExpression> &authorLists()
{
    static const QList<QRegularExpression> lists = [] {
        const QString word = R"(\p{Lu}[\p{L}\p{M}'’-]*\p{L})";
        const QString family = R"((?:(?:v[ao]n|de[lnr]?|d[aiu]|dos|l[ae]|te[nr]|al|bin) )*)" + word;
        const QString marks = "[*†‡]*";
        const QString initials = R"(\p{Lu}\.(?: ?-?\p{Lu}\.)*)";
        const QString between = R"((?:[,;]? (?:and|und|&|/) |[,;] |/|, (?:\.\.\.|…) ))";
        const auto listOf = [&](const QString &first, const QString &other, const QString &end) {
            return exactCase("^(" + first + marks + "(?:" + between + other + marks
                             + ")*+(?:,? et al| u\\. ?a)?)" + end);
        };
        const QString families = family + "(?: " + family + ")?";
        const QString inverted = families + marks + ", " + initials + "(?:, Jr\\.)?";
        const QString vancouver = families + R"( \p{Lu}{1,3}(?!\p{L}))";
        const QString initialed = initials + " ?" + families;
        const QString full = word + "(?: (?:" + initials + "|" + family + ")){0,2} " + family;
        const QString fullInverted =
            families + ", " + word + "(?: " + word + ")?(?: " + initials + ")?";
        return QList{
            listOf(inverted, "(?:" + inverted + "|" + initialed + ")", "[.,:]?\\s"),
            listOf(vancouver, vancouver, "[.:]\\s"), listOf(initialed, initialed, "[.,:]\\s"),
            listOf(fullInverted, "(?:" + full + "|" + fullInverted + ")", R"((?:[.:]|(?<=\.))\s)"),
            listOf(full, "(?:" + full + "|" + initialed + ")", "[.:]\\s")};
    }();
    return lists;
}

bool areNames(const QString &text)
{
    static const QRegularExpression other = exactCase(
        R"([\d:?]|(?<![\p{L}'’-])(?!(?:and|und|with|et|al|v[ao]n|de[lnr]?|d[aiu]|dos|l[ae]|te[nr]|bin|eds?|u|a)\b)\p{Ll})");
    static const QRegularExpression list = exactCase(R"([,.;&]| and |^\S+ \S+(?: \S+)?$)");
    return text.contains(list) && !text.contains(other) && !isOrganization(text);
}

/// A short title in capitals looks like a name, but not like several.
bool isTitleOverAuthors(const QString &first, const QString &second)
{
    return areNames(second) && (!isMoreThanTitle(first) || findDates(first).isEmpty())
           && (!areNames(first)
               || (!first.contains(u',') && countOfNames(first) < 2 && countOfNames(second) > 1));
}

qsizetype firstItalicAfter(const RichText &text, qsizetype from)
{
    qsizetype start = 0;
    for (const Span &span : text.spans()) {
        if (span.italic && start >= from && span.text.size() > 2)
            return start;
        start += span.text.size();
    }
    return -1;
}

/// "Review of Teo Marn, *Ice* (Bergen, 2016). *Northern History*" names the book, then the journal.
qsizetype reviewLength(const RichText &text)
{
    qsizetype journal = -1;
    int italics = 0;
    for (qsizetype at = 0; (at = firstItalicAfter(text, at + 1)) >= 0; ++italics)
        journal = at;
    return italics > 1 && text.toString().startsWith("Review of ") ? journal : -1;
}

/// "Polar Letters", but not a subtitle such as "A Review of the Evidence".
bool isJournalAlone(const QString &text)
{
    static const QRegularExpression subtitle =
        exactCase(R"(^\s*An? |\bReview of (?:the|Evidence)\b|Systematic|\s\p{Ll}{4})");
    return isJournal(text) && !text.contains(subtitle);
}

qsizetype titleLength(const RichText &text)
{
    static const QRegularExpression beforeIn = exactCase(R"((?<=[.?!,]) [Ii]n(?::| (?=\p{Lu})))");
    static const QRegularExpression stop = exactCase(
        R"((?<!\b\p{Lu}|\bvs|\bv|\bSt|\bsp|\bet al|\be\.g)\.\s|[\t\n]|, (?=\d+ \p{Lu}\p{L}*\.? \p{Lu})|, (?=to appear|submitted|preprint|accepted|forthcoming)| \((?=(?:with|joint|mit) ))");
    static const QRegularExpression onlyNumbers = exactCase(R"(^\W*(?:\d|$))");
    static const QRegularExpression question = exactCase(R"((?<=[?!]) (?=\p{Lu}))");
    static const QRegularExpression volume = exactCase(R"(\d\s?\(|, \d)");
    const QString plain = text.toString();
    if (const qsizetype length = reviewLength(text); length > 0)
        return length;
    if (const QList<Span> &spans = text.spans();
        spans.size() > 1
        && (spans.first().italic || spans.first().bold || !spans.first().link.isEmpty())
        && !spans.at(1).text.mid(1, 1).isLower())
        return spans.first().text.size();
    if (const QList<Span> &spans = text.spans(); spans.size() > 1 && spans.first().text.size() > 20
                                                 && (spans.first().italic || spans.first().bold))
        return spans.first().text.size();

    qsizetype end = plain.indexOf(stop);
    end = end < 0 ? plain.size() : end;
    if (const qsizetype in = plain.indexOf(beforeIn); in > 0 && in <= end + 1)
        return in;
    // A title that asks ends there only if the venue would otherwise be part of it.
    const qsizetype asked = plain.first(end).lastIndexOf(question);
    const qsizetype italic = firstItalicAfter(text, 10);
    const bool hasVenueAfter =
        !plain.sliced(end).contains(onlyNumbers) && (italic < 0 || italic >= end)
        && !plain.first(end).sliced(std::max<qsizetype>(asked, 0)).contains(volume);
    if (asked > 0 && !hasVenueAfter && (end < plain.size() || isJournalAlone(plain.sliced(asked))))
        return asked;
    return italic > 0 && italic < end && plain.first(italic).endsWith(", ") ? italic : end;
}

/// Before a book's title in italics, the names may have any form: "Pell, Uma von, and Teo Marn".
void takeNamesBeforeItalics(Remainder &text, ReferenceParts &parts)
{
    constexpr qsizetype longestNames = 300;
    static const QRegularExpression sentence =
        exactCase(R"(^(.+?(?:\b\p{Lu}\.)?)(,? \(?(?:[Ee]ds?|Hrsg|Hg)\.?\)?)?(?:\.|(?<=\.)) $)");
    static const QRegularExpression earlierSentence = exactCase(R"(\p{Ll}{2}\. )");
    const qsizetype italic = firstItalicAfter(text.text(), 0);
    if (italic < 0 || italic > longestNames)
        return;
    const QRegularExpressionMatch match = sentence.match(text.plain().first(italic));
    const QString names = match.captured(1);
    if (!names.contains(u',') || names.contains(earlierSentence) || !areNames(names))
        return;
    parts.authors = namesIn(names);
    parts.areEditors = match.hasCaptured(2);
    text = Remainder(sliced(text.text(), italic, text.plain().size()));
}

/// Takes the authors, and the year if it follows them.
void takeAuthors(Remainder &text, ReferenceParts &parts)
{
    static const QRegularExpression thenYear = exactCase(
        R"(^([^\d(]{3,3000}?(?:\((?:[Ee]ds?|Hrsg|Hg)\.\)\.?)?),? \(?((?:19|20)\d\d(?=[a-z]?[,).:])|[Ii]n press|[Ff]orthcoming|[Uu]nder review|[Ss]ubmitted|[Ii]n prep\w*\.?)[a-z]?(?:, ([^()]{3,24})(?=\)))?(?:\)[.,:]?|[.,:])\s)");
    static const QRegularExpression italicOthers =
        exactCase(R"(^(\p{Lu}[^\s,]+(?:,? \p{Lu}\.?){0,2} et al)\.?,?\s)");
    static const QRegularExpression afterNames = exactCase(R"( ?\(.*|(?<=\p{Ll}{2})\.$)");
    const auto cut = [&](const QRegularExpressionMatch &match) {
        parts.authors = namesIn(
            match.captured(1).remove(afterNames).replace(" u. a", " et al").replace(u'/', "; "));
        text = Remainder(sliced(text.text(), match.capturedEnd(), text.plain().size()));
    };
    if (const auto match = thenYear.match(text.plain());
        match.hasMatch() && areNames(match.captured(1).section(u'(', 0, 0))
        && match.capturedEnd() < text.plain().size() - 8) {
        parts.status = splitStatus(match.captured(2)).first;
        parts.dates = parts.status.isEmpty() ? readDates(match.captured(2)) : Dates();
        if (const Dates days = readDates(match.captured(3) + ", " + match.captured(2));
            match.hasCaptured(3) && periodOf(days))
            parts.dates = days;
        return cut(match);
    }
    // A book's short title, in capitals, looks like a name.
    static const QRegularExpression thenImprint =
        exactCase(R"(^[^.]+\. (?:[^.:]{2,30}: |[^.]{2,40} Press\b))");
    if (const Span first = text.text().spans().value(0);
        first.italic && first.text.size() >= text.plain().indexOf(u'.')
        && text.plain().contains(thenImprint))
        return;
    for (const QRegularExpression &list : authorLists() + QList{italicOthers}) {
        if (const auto match = list.match(text.plain()); match.hasMatch()
                                                         && areNames(match.captured(1))
                                                         && !match.captured(1).startsWith("The "))
            return cut(match);
    }
    takeNamesBeforeItalics(text, parts);
}

void takeIdentifiers(Remainder &text, EntryBuilder &entry)
{
    static const QRegularExpression doi =
        anyCase(R"((?:(?:https?://)?(?:dx\.)?doi\.org/|doi:? ?)?(10\.\d{4,9}/\S*[^\s.,;)\]]))");
    static const QRegularExpression arxiv = anyCase(
        R"((?:https?://)?arxiv(?: preprint arxiv)?(?::|\.org/abs/| ) ?(\d{4}\.\d{4,5})(?:v\d)?)");
    static const QRegularExpression pmid = anyCase(R"(PMID:? ?(\d{4,9}))");
    entry.add(key::doi, text.take(doi));
    entry.add(key::arxiv, text.take(arxiv));
    entry.add(key::pmid, text.take(pmid));
    for (const Link &link : text.takeLinks())
        entry.addLink(link);
}

} // namespace

ReferenceParts cutReference(const RichText &text)
{
    ReferenceParts parts;
    Remainder rest(text);
    // A page of publications often has the title on one line and the authors on the next.
    const QStringList lines = rest.plain().split(u'\n');
    if (lines.size() > 1 && isTitleOverAuthors(lines[0], lines[1])) {
        const RichText title = sliced(text, 0, lines[0].size());
        const RichText quoted = Remainder(title).takeQuoted();
        return {namesIn(bare(lines[1]).toString()),
                unstyled(quoted.isBlank() ? bare(title) : quoted),
                sliced(text, lines[0].size() + lines[1].size() + 1, rest.plain().size())};
    }

    // In many styles the authors are all that stands before the quotation mark.
    const qsizetype quote =
        std::ranges::mismatch(rest.plain(), rest.outsideQuotes()).in1 - rest.plain().begin();
    if (const QString before = bare(rest.plain().first(quote)).toString();
        quote < rest.plain().size() && areNames(before)) {
        parts.authors = namesIn(before);
        rest = Remainder(sliced(text, quote, rest.plain().size()));
    } else if (quote > 0) {
        takeAuthors(rest, parts);
    }

    if (rest.outsideQuotes().left(2) != rest.plain().left(2)) {
        parts.title = rest.takeQuoted();
    } else {
        const qsizetype length = titleLength(rest.text());
        parts.title = bare(sliced(rest.text(), 0, length));
        rest = Remainder(sliced(rest.text(), length, rest.plain().size()));
    }
    parts.isTitleItalic = parts.title.spans().value(0).italic;
    parts.title = unstyled(parts.title);
    parts.rest = rest.text();
    return parts;
}

void readReference(EntryBuilder &entry, const RichText &text)
{
    static const QRegularExpression deadLinks =
        anyCase(R"((?: ?\[(?:pdf|paper|code|slides|video|poster|data|bib(?:tex)?|arxiv)\])+\s*$)");
    // Where the owner's name is left out, the others' come first: "(ed., with Teo Marn) *Ice*".
    static const QRegularExpression role =
        anyCase(R"(^\(((?:(?:co-?)?ed(?:s?\.|itor|ited)|with\b)[^()]*)\)[.,]? )");
    static const QRegularExpression editing = anyCase("^(?:co-?)?ed");
    static const QRegularExpression columnEnd = exactCase(R"([\t\n.:])");
    Remainder whole(text);
    takeIdentifiers(whole, entry);
    // Some CVs have the year in a column before each reference.
    if (const QList<FoundDates> dates = findDates(whole.plain());
        !dates.isEmpty() && dates.first().start == 0
        && whole.plain().mid(dates.first().end, 1).contains(columnEnd)) {
        entry.set(key::dates, dates.first().dates);
        whole.take(0, dates.first().end);
    }

    whole.take(deadLinks);
    const QString others = whole.take(role);
    if (others.contains(editing))
        entry.set(key::type, QString("edited-volume"));

    ReferenceParts parts =
        cutReference(bare(whole.text()).isBlank() ? text : whole.text().trimmed());
    if (parts.rest.isBlank() && parts.dates.isEmpty() && entry.isFree(key::dates)) {
        Remainder title(parts.title);
        parts.dates = parts.title.toString().endsWith(u')') ? title.takeDates() : Dates();
        parts.title = bare(title.text());
    }
    entry.set(parts.areEditors ? key::editors : key::authors, parts.authors);
    if (parts.areEditors)
        entry.set(key::type, QString("edited-volume"));
    entry.add(key::title, parts.title);
    if (!parts.dates.isEmpty())
        entry.set(key::dates, parts.dates);
    if (!parts.status.isEmpty())
        entry.set(key::status, parts.status);
    readContainer(entry, Remainder(parts.rest), parts.isTitleItalic, others);
}

} // namespace cursus::text
