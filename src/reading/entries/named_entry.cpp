#include "reading/entries/named_entry.h"

#include "base/plain_text.h"
#include "reading/entries/reference_parts.h"
#include "reading/references/name_lists.h"
#include "reading/text/lexicon.h"
#include "reading/text/line_shapes.h"
#include "record/kind_change.h"

#include <ranges>

namespace cursus::reading {
namespace {

/// Talks, patents, grants and software are often cited as papers are.
MaybeDoubt takeEntryAuthors(EntryBuilder &entry, Remainder &head, Rank rank)
{
    static const QRegularExpression nameLike = exactCase(
        // Initials
        R"(\b\p{Lu}\.|\b\p{Lu}{1,3}(?:[,.*]| \(\d{4}\)))"
        // "Ila Voss and T…"
        R"(|^\W*\p{Lu}\S+,? \p{Lu}\S+(?:,| and| &) (?:and )?\p{Lu})"
        // "Voss, Ila."
        R"(|^\W*\p{Lu}\p{Ll}+, \p{Lu}\p{Ll}+[.:])");
    const ReferenceParts parts = cutReference(head.text().trimmed(), rank);
    const auto isSomeone = [](const PersonName &name) {
        const QString words = name.toString();
        return name.isOthers()
               || (name.literal.isEmpty() && !isOrganization(words) && !isRole(words)
                   && !isEvent(words) && !isAward(words) && !isRegion(words) && !words.isUpper()
                   && name.given.count(u' ') < 3);
    };
    const qsizetype people = std::ranges::count_if(parts.authors, isSomeone);
    // An award may be named after someone: "Ila M. Voss Fellowship".
    const bool isOneAuthor =
        (head.plain().left(60).contains(nameLike) && !isAward(parts.title.toString()))
        || head.outsideQuotes() != head.plain();
    if (parts.title.isBlank() || 3 * people <= 2 * parts.authors.size()
        || (people == 1 && !isOneAuthor))
        return std::nullopt;
    if (const Field *makers = makersFieldOf(entry.kind()); makers && entry.isFree(makers->key))
        entry.set(makers->key, parts.authors);
    if (entry.kind().id == KindId::Project)
        entry.addOwn(publicationKind().field(key::authors)->label.english(),
                     publicationKind().field(key::authors)->toTypedText(parts.authors));
    const QString naming = entry.kind().identity.first();
    entry.add(naming, parts.title);
    entry.set(entry.kind().field(key::dates) ? key::dates : key::filed, parts.dates);
    head = Remainder(parts.setting);
    if (parts.confidence >= leastConfidence)
        return std::nullopt;
    return Doubt{.field = naming};
}

/// "…, invited talk, …", "Poster presented at the …" and "… [Poster presentation]"
void takeTalkType(EntryBuilder &entry, Remainder &head)
{
    static const QRegularExpression type = anyCase(
        // After a separator, the type. Only the first two forms have one to capture.
        R"((?<=^|[,.;:”’"] |[\t\n(\[])(?|(keynote)(?: (?:talk|address|lecture|speaker))?)"
        R"(|(invited|contributed|poster)(?:\s(?:talk|presentation|speaker|lecture))?)"
        R"(|()(?:(?:oral\s|paper\s)?presentation|talk|paper|speaker|presented)))"
        // Then "at the" before an event, or the end of the phrase.
        R"((?:(?: presented| given)? (?:at|for|to)(?: the)?(?= (?-i:[\p{Lu}\d]|annual|meeting)))"
        R"(|(?: presented)?(?: ?:|(?= ?[,.;\t\n)\]]|$))))");
    const QString plain = head.plain();
    const QString unquoted = head.outsideQuotes();
    for (const QRegularExpressionMatch &match : type.globalMatch(plain)) {
        if (unquoted[match.capturedStart()] == plain[match.capturedStart()]) {
            if (match.capturedLength(1) > 0)
                entry.set(key::type, match.captured(1).toLower());
            head.take(match.capturedStart(), match.capturedEnd());
            return;
        }
    }
}

/// "PI: Ila Voss; Co-PI: Teo Marn." before a quoted title, and "Share: 30%" anywhere.
void takeGrantTeam(EntryBuilder &entry, Remainder &head)
{
    static const QRegularExpression team = exactCase(
        R"((?<=^|[\t\n])PIs?: ([^:;“"\t\n]{3,120}?)(?:; Co-PIs?: ([^:“"\t\n]{3,600}?))?\.\s(?=[“"]))");
    static const QRegularExpression share =
        anyCase(R"((?<=[.,;] |[\t\n])(?:own |my )?share:\s(\d{1,3} ?%))");
    if (const QRegularExpressionMatch match = team.match(head.plain()); match.hasMatch()) {
        entry.add(key::leaders, match.captured(1));
        entry.add(key::investigators, match.captured(2));
        head.take(match.capturedStart(), match.capturedEnd());
    }
    entry.add(key::share, head.take(share));
}

/// "Voss, Marn. “Floods”. Funding from the Keld Foundation". Words before the title could name the
/// funder, unless the line names it otherwise.
void takeNamedFunder(EntryBuilder &entry, Remainder &head)
{
    static const QRegularExpression funder = exactCase(
        R"((?<=”[.,] |"[.,] |[.,]” |[.,]" )(?:Fund(?:ed|ing)|Supported) (?:by|from) (?:the )?)"
        // The name ends at a sign or a number. It goes on over an abbreviation, and an aside.
        R"((\p{Lu}(?:[^\t\n.;,(\d]|(?<=\bSt|\bDept|\bUniv|\bInst|\b\p{Lu})\.|\([^\d()]*\)|(?<=\p{L})\d+){1,200}))");
    static const QRegularExpression beforeTitle =
        exactCase(R"((?<=^|\t)(\p{Lu}[\p{L} ,'’-]{2,400})\. (?=[“"]))");
    if (!entry.isFree(key::funder) || !head.plain().contains(funder))
        return;
    entry.add(key::funder, head.take(funder));
    entry.add(key::text, head.take(beforeTitle));
}

void takeCourseFigures(EntryBuilder &entry, Remainder &head)
{
    static const QRegularExpression code = exactCase(
        // After a separator, and no term such as "WS 2021":
        R"((?<=^|[\t\n(]|: |, )(?!(?:[WSFH]S|AY) ?(?:19|20)\d\d))"
        // "GEO 101", "GEO/PHY 101a" or "GEO 101/501"
        R"((\p{Lu}{2,6}(?:/\p{Lu}{2,6})?[ -]?\d{2,5}\p{L}?)"
        R"((?:[/.]\p{Lu}* ?\d{2,5}\p{L}?)?)\b[:.]?)");
    // "15-213" or "6.006", before the title
    static const QRegularExpression numberedCode =
        exactCase(R"((?<=^|\t)(\d{1,4}[-.]\d{3}\p{L}?)(?=\s\p{Lu}))");
    static const QRegularExpression enrolment =
        anyCase(R"((?<=[\t\n(]|[,;] )enroll?ment:? (\d{1,4})(?=[,;.\t\n)]|$))");
    static const QRegularExpression evaluation = anyCase(
        R"((?<=[\t\n(]|[,;] )(?:rating|evaluation):? (\d[\d.]*(?:/\d[\d.]*)?)(?=[,;\t\n)]|$))");
    // A table's last cells, such as "35" and "4.6/5".
    static const QRegularExpression cells =
        exactCase(R"(\t(\d{1,4})\t(\d(?:\.\d\d?)?/(?:5|7|10)(?:\.0+)?|N/?A(?:/\d+)?)(?=[\t\n]|$))");
    if (const QRegularExpressionMatch match = cells.match(head.plain()); match.hasMatch()) {
        entry.add(key::enrolment, match.captured(1));
        entry.add(key::evaluation, match.captured(2));
        head.take(match.capturedStart(), match.capturedEnd());
    }
    entry.add(key::code, head.take(head.plain().contains(code) ? code : numberedCode));
    entry.add(key::enrolment, head.take(enrolment));
    entry.add(key::evaluation, head.take(evaluation));
}

/// Sums, numbers, codes and the other parts that a pattern finds wherever they stand.
void takeFigures(EntryBuilder &entry, Remainder &head)
{
    static const QRegularExpression patentNumber = exactCase(
        R"((?:(?:[Nn]o\.|#) ?)?\b((?:\p{Lu}{2} ?)?(?:\d\d-(?:\d{4}-)?)?\d[\d,./]{5,}\d(?: ?[AB]\d)?))");
    static const QRegularExpression contact = anyCase(
        R"((?:(?:e-?mail|tel|phone)\.?:? ?)?([^\s,;]+@[^\s,;]+\w|\+?\(?\d[\d ()./-]{7,}\d))");
    static const QRegularExpression amountLabel =
        anyCase(R"((?:\b(?:amount|total|fördersumme|montant|monto)|经费) ?[:：](?= ?\t))");
    static const QRegularExpression leader =
        exactCase(R"(\((?|M?PIs?: ?([^();]{2,80})|([^(),;]{2,40}), M?PI)\))");
    static const QRegularExpression duration =
        exactCase(R"((?<=\t) ?(?:/|for|over) ?(\d{1,2} (?:years?|months?))\b)");
    static const QRegularExpression labelledNumber =
        exactCase(R"((?<=, |\n)No\. ((?:\S*\d\S*|\p{Lu}{2})(?: \S*\d\S*)*)(?= · |[\t\n]|$))");
    static const QRegularExpression outcome = exactCase(R"((?<= · |\n)(Now [^\t\n·]+)$)");
    const KindId kind = entry.kind().id;
    if (entry.isFree(key::amount))
        entry.add(key::amount, head.take(amountPattern()));
    if (!entry.isFree(key::amount))
        head.take(amountLabel);
    if (entry.fields().contains(key::amount))
        entry.add(key::text, head.take(duration));
    if (kind == KindId::Grant)
        entry.add(key::leaders, head.take(leader));
    if (kind == KindId::Grant || kind == KindId::Patent)
        entry.add(key::number, head.take(labelledNumber));
    if (kind == KindId::Advising)
        entry.add(key::outcome, head.take(outcome));
    if (kind == KindId::Teaching)
        takeCourseFigures(entry, head);
    if (kind == KindId::Patent && entry.isFree(key::number))
        entry.add(key::number, head.take(patentNumber));
    if (kind == KindId::Reference) {
        constexpr int mostContacts = 3;
        for (int i = 0; i < mostContacts; ++i)
            entry.add(key::contacts, head.take(contact));
    }
}

/// "FirnNet | Python, PyTorch"
void takeTools(EntryBuilder &entry, Remainder &head)
{
    static const QRegularExpression list =
        exactCase(R"( \| ([^|,\t\n]{1,30}(?:,[^|,\t\n]{1,30})+)(?=[|\t\n]|$))");
    static const QRegularExpression one = exactCase(R"( \| ([^|,\s]{1,20})(?=\t))");
    const QRegularExpression &form = head.plain().contains(list) ? list : one;
    if (const QString tools = form.match(head.plain()).captured(1);
        !isRole(tools) && !isOrganization(tools) && !isRegion(tools) && !isTown(tools))
        entry.add(key::keywords, head.take(form));
}

/// A last line such as "C++CUDAPyTorch", which is what copying makes of a row of tags.
void takeTags(EntryBuilder &entry, Remainder &head)
{
    static const QRegularExpression lastLine = exactCase(R"(\n([^\n\t,]{8,200})$)");
    static const QRegularExpression joint = exactCase(
        R"((?<=\S\S[\p{Ll}+#)])(?<![^\p{Lu}]\p{Lu}\p{Ll})(?=\p{Lu})|(?<=\p{Lu}{3})(?=\p{Lu}\p{Ll}))");
    const QString line = lastLine.match(head.plain()).captured(1);
    const QStringList tags = line.split(joint);
    if ((tags.size() > std::max<qsizetype>(2, line.count(u' ')) || isRowOfTags(line))
        && entry.kind().field(key::keywords)) {
        entry.set(key::keywords, tags);
        head.take(lastLine);
    }
}

/// "Reviewer: Ice, Firn Letters, Polar Record, Snow" is one duty for all of them.
bool readListOfBodies(EntryBuilder &entry, const Remainder &head)
{
    constexpr qsizetype fewest = 5;
    static const QRegularExpression afterLabel = exactCase(R"([:\t])");
    const QString text = bare(head.text()).toString();
    const QString label = text.first(text.left(60).indexOf(afterLabel) + 1);
    const QStringList names = splitWords(text.sliced(label.size()));
    const auto isOther = [](const QString &name) {
        return isRole(name) || isRegion(name) || isTown(name) || isProse(name)
               || name.contains(u'\t');
    };
    if (names.size() < fewest || 8 * std::ranges::count_if(names, isOther) > names.size())
        return false;
    entry.add(isRole(label) ? QString(key::role) : QString(key::text), bare(label));
    entry.add(key::body, bare(text.sliced(label.size())));
    return true;
}

/// "Fall 2017, 2018 (online), 2021": remarks part the terms of a course.
void takeFurtherTerms(EntryBuilder &entry, Remainder &head)
{
    Remainder rest = head;
    const Dates more = rest.takeDates();
    const auto isTerm = [](const DateRange &range) {
        return range.start && range.start->precision() == PartialDate::Precision::Term;
    };
    if (rest.plain() != head.plain() && std::ranges::any_of(more, isTerm)) {
        entry.set(key::dates, more + entry.fields().get<Dates>(key::dates));
        head = rest;
    }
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

/// A last line of nothing but names.
void takeInventors(EntryBuilder &entry, Remainder &head)
{
    static const QRegularExpression lastLine = exactCase(R"(\n([^\n\t·]{5,400}\p{L})\W*$)");
    const QString line = lastLine.match(head.plain()).captured(1);
    if (const NameList names = nameListIn(line);
        names.count > 1 && names.start == 0 && names.end >= line.size() && !isOrganization(line))
        entry.add(key::inventors, head.take(lastLine));
}

/// The field for a date that has no label.
QString dateFieldOf(const EntryBuilder &entry, const Remainder &head)
{
    if (entry.kind().id != KindId::Patent)
        return key::dates;
    const bool isApplication = head.plain().contains("appl", Qt::CaseInsensitive)
                               || head.plain().contains("filed", Qt::CaseInsensitive);
    if (isApplication || !entry.isFree(key::filed))
        return key::filed;
    return key::granted;
}

/// Words in quotation marks are a topic, a thesis or a title, whichever is still free.
void takeQuotedTitles(EntryBuilder &entry, Remainder &head)
{
    static const QRegularExpression thesisLabel =
        anyCase(R"(\b(?:dissertation|thesis|\w+arbeit)(?: title)?: *(?=["“„‘'«»]))");
    if (entry.isFree(key::thesis))
        head.take(thesisLabel);
    for (const QString &field : QStringList{key::topic, key::thesis, key::title}) {
        // In an award's line, what is quoted is more often the paper that won it.
        if (entry.isFree(field)
            && (entry.kind().id != KindId::Award
                || head.outsideQuotes().trimmed().left(1) != head.plain().trimmed().left(1)))
            entry.add(field, unstyled(head.takeQuoted()));
    }
}

} // namespace

MaybeDoubt readNamed(EntryBuilder &entry, Remainder head, SectionPattern &pattern, Rank rank)
{
    const KindId kind = entry.kind().id;
    for (const Link &link : head.takeLinks())
        entry.addLink(link);
    if (kind == KindId::Talk)
        takeTalkType(entry, head);
    if (kind == KindId::Patent) {
        takePatentDates(entry, head);
        takeInventors(entry, head);
    }
    if (kind == KindId::Service && findDates(head.plain()).isEmpty()
        && readListOfBodies(entry, head))
        return std::nullopt;
    takeTags(entry, head);
    takeFigures(entry, head);
    if (kind == KindId::Grant) {
        takeGrantTeam(entry, head);
        takeNamedFunder(entry, head);
    }
    const bool mayBeCited = entry.kind().isOneOf({KindId::Talk, KindId::Patent, KindId::Grant})
                            || (kind == KindId::Project && beginsWithNames(head.plain()));
    const MaybeDoubt onTitle = mayBeCited ? takeEntryAuthors(entry, head, rank) : std::nullopt;

    const QString dateField = dateFieldOf(entry, head);
    if (entry.isFree(dateField))
        entry.set(dateField, head.takeDates());
    if (entry.fields().contains(dateField))
        entry.set(dateField, head.takeMonthOf(entry.fields().get<Dates>(dateField)));
    if (kind == KindId::Teaching)
        takeFurtherTerms(entry, head);
    if (kind == KindId::Project)
        takeTools(entry, head);
    takeQuotedTitles(entry, head);
    const MaybeDoubt onPlaces = readHead(entry, head.text(), pattern, onTitle ? Rank::Best : rank);
    return onTitle ? onTitle : onPlaces;
}

} // namespace cursus::reading
