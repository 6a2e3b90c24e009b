#include "reading/entries/container_reader.h"

#include "reading/references/reference_clues.h"
#include "reading/text/lexicon.h"
#include "reading/text/word_lists.h"
#include "record/publication/standing.h"

namespace cursus::reading {

namespace {

QString asSentence(const QString &words)
{
    return words.left(1).toUpper() + words.mid(1);
}

QString statusNamed(const QString &words)
{
    static const WordList statuses = WordList::ofGroup("statuses");
    const QString usual = splitStatus(words).first;
    if (!usual.isEmpty())
        return usual;
    for (const WordList::Match &match : statuses.findIn(words)) {
        if (match.meaning.startsWith("publication/"))
            return match.meaning.section(u'/', 1);
    }
    return words;
}

void takeNumbers(Remainder &text, EntryBuilder &entry)
{
    const QString pages = R"((?:[A-Za-z]?\d+ ?[-–] ?[A-Za-z]?\d+|[A-Za-z]?\d+))";
    static const QRegularExpression labelledPages =
        exactCase(R"(\b(?:(?:pp?|S)\. ?|[Pp]ages? |Seiten? )()" + pages + ")");
    static const QRegularExpression labelledVolume =
        anyCase(R"(\b(?:vol(?:ume)?|bd|jg)\.? ?(\d+))");
    static const QRegularExpression labelledIssue = anyCase(R"(\b(?:no\.|issue|heft) ?([\d–-]+))");
    static const QRegularExpression together =
        exactCase(R"((?<![\w/–-])(\d{1,4}) ?(?:\(([\w –-]{1,10})\))?(?:[\s,:]+()" + pages
                  + R"())?(?=[\s.]*(?:[\t,;(]|$)|\.\s|\s+$))");
    static const QRegularExpression law =
        exactCase(R"(^\W*(\d{1,3})(?:\((\d+)\))? (\p{Lu}[^\d\t]+?) (\d+)\b)");
    // biblatex's "46.1"
    static const QRegularExpression dotted =
        exactCase(R"((?<=^|\s)(\d{1,3})\.(\d{1,4})(?= ?[\t,(]| *$))");
    static const QRegularExpression range =
        exactCase(R"((?<![-/])\b([A-Z]?\d+ ?[-–] ?[A-Z]?\d+)\b)");
    if (const auto match = law.match(text.plain()); match.hasMatch() && entry.isFree(key::venue)) {
        entry.add(key::volume, match.captured(1));
        entry.add(key::issue, match.captured(2));
        entry.add(key::venue, match.captured(3));
        entry.add(key::pages, match.captured(4));
        text.take(match.capturedStart(), match.capturedEnd());
        return;
    }
    entry.add(key::pages, text.take(labelledPages));
    entry.add(key::volume, text.take(labelledVolume));
    entry.add(key::issue, text.take(labelledIssue));
    if (const auto match = dotted.match(text.plain());
        match.hasMatch() && entry.isFree(key::volume)) {
        entry.add(key::volume, match.captured(1));
        entry.add(key::issue, match.captured(2));
        text.take(match.capturedStart(), match.capturedEnd());
    }
    // A year is part of a conference's name.
    if (const auto match = together.match(text.plain());
        match.hasMatch() && entry.isFree(key::volume) && findDates(match.captured(1)).isEmpty()) {
        entry.add(key::volume, match.captured(1));
        entry.add(key::issue, match.captured(2));
        entry.add(key::pages, match.captured(3));
        text.take(match.capturedStart(), match.capturedEnd());
    }
    if (entry.isFree(key::pages))
        entry.add(key::pages, text.take(range));
}

Dates takeYear(Remainder &text)
{
    static const QRegularExpression vancouver =
        exactCase(R"(\b((?:19|20)\d\d(?: [A-Z][a-z]{2}(?: \d\d?)?)?); ?(?=\d))");
    // A reprint's year may follow that of the imprint.
    static const QRegularExpression beforeReprint =
        anyCase(R"((?<=, )((?:19|20)\d\d)(?=[.;] \(?(?:paperback|reprint|\w+ ed\b|\w+ edition)))");
    QString date = text.take(vancouver);
    if (date.isEmpty())
        date = text.take(beforeReprint);
    return date.isEmpty() ? text.takeDates() : readDates(date);
}

/// "Bergen: Fjord Press" or, as newer styles have it, a last sentence that names only the
/// publisher.
void takeImprint(Remainder &text, EntryBuilder &entry)
{
    static const QRegularExpression imprint =
        exactCase(R"((?<=^|[.\t(] |[\t(])(\p{Lu}[\p{L} ,-]{2,30}): (\p{Lu}[^,.\t()\d]{2,60}))");
    static const QRegularExpression lastSentence =
        exactCase(R"((?:^ ?|(?<=\t)|(?<=[.\t]) )(\p{Lu}[^,.:\t()\d]{2,60})[.\s]*$)");
    if (!entry.isFree(key::volume))
        return;
    if (const auto match = imprint.match(text.plain());
        match.hasMatch() && match.captured(1) != "In") {
        entry.add(key::place, match.captured(1));
        entry.add(key::publisher, match.captured(2));
        text.take(match.capturedStart(), match.capturedEnd());
    } else if (const auto last = lastSentence.match(text.plain()); isPublisher(last.captured(1))) {
        entry.add(key::publisher, last.captured(1));
        text.take(last.capturedStart(1), last.capturedEnd());
    }
}

/// biblatex names both the proceedings and the meeting, even if they have one name.
QString withoutRepeat(const QString &venue)
{
    const QString first = venue.section(". ", 0, 0);
    const QString rest = bare(venue.section(". ", 1)).toString();
    // The second may have lost its year, which has become the date.
    return first.startsWith(rest) && 2 * rest.size() > first.size() ? first : venue;
}

/// "Working paper 08/06. Department of Economics" has a series, a number and who issues it.
void partWorkingPaper(EntryBuilder &entry)
{
    static const QRegularExpression form =
        anyCase(R"(^((?:working|discussion) paper)(?: (?:no\. )?([\w/-]*\d))?[.,] (.+)$)");
    const QRegularExpressionMatch match = form.match(entry.fields().text(key::venue));
    if (!match.hasMatch() || !entry.isFree(key::publisher) || !entry.isFree(key::status))
        return;
    Details variables{{"genre", match.captured(1)}};
    if (match.hasCaptured(2))
        variables.append({"number", match.captured(2)});
    entry.set(key::variables, variables);
    entry.set(key::publisher, bare(match.captured(3)).toString());
    entry.set(key::venue, QString());
}

QString typeOf(const Fields &fields, bool isTitleItalic)
{
    static const QRegularExpression meeting =
        anyCase(R"(\b(?:proc(?:eedings|\.)|conf(?:erence|\.)|symp(?:osium|\.)|congress))");
    static const QRegularExpression preprint =
        anyCase("preprint|rxiv|working paper|discussion paper");
    static const QRegularExpression press = anyCase(R"(\b(?:press|verlag|publish\w+|books)\b)");
    const QString venue = fields.text(key::venue);
    if (venue.contains(preprint) || (venue.isEmpty() && fields.contains(key::arxiv)))
        return "preprint";
    if (venue.contains("workshop", Qt::CaseInsensitive))
        return "workshop";
    if (venue.contains(meeting))
        return "conference";
    // Proceedings name their publisher too, but seldom its town.
    if (fields.contains(key::editors) || (fields.contains(key::place) && !venue.isEmpty()))
        return "chapter";
    if (fields.contains(key::volume) || isJournal(venue))
        return "article";
    if ((fields.contains(key::publisher) && venue.isEmpty())
        || (isTitleItalic && venue.contains(press)))
        return "book";
    return {};
}

} // namespace

void readContainer(EntryBuilder &entry, Remainder text, bool isTitleItalic, const QString &others)
{
    static const QRegularExpression distinction =
        anyCase(R"(\(((?:spotlight|oral|highlight)(?: presentation)?|best \w+(?: \w+)?)\))");
    static const QRegularExpression status =
        anyCase(R"(\b()" + statusWords() + R"()(?!\p{L})(?: (?:at|to|in|by)\b)?)");
    static const QRegularExpression coauthors = exactCase(
        // "with Teo Marn"
        R"(\(?((?:[Jj]oint )?(?:[Ww]ith|[Mm]it) \p{Lu})"
        // It goes on over the stop of an initial, and over a comma before a further name.
        R"((?:[^()\t.,]|\b\p{Lu}\.|, (?=(?:and )?\p{Lu}\S+ \p{Lu}\S+(?:,| and|\))))+)\)?)");
    static const QRegularExpression editorsAfter =
        anyCase(R"((?:edited by|eds?\. by|hrsg\. von) ((?:[^,.\t]|(?<=\b\p{L})\.)"
                // It goes on over a comma in a list of names that ends with "and".
                R"(|,(?= (?:(?-i:\p{Lu}\S* \p{Lu}[^\s,]+,? ))*and (?-i:\p{Lu})))+))");
    static const QRegularExpression editorsBefore =
        exactCase(R"([Ii]n:? ([^()\t]{4,200}?),? (?:\((?:[Ee]ds?|Hrsg|Hg)\.?\)|editors?\.)[:,.]?)");
    static const QRegularExpression edition = anyCase(
        R"((?<=[(,.] |\()(\d\d?)(?:st|nd|rd|th|\.) (?:edn?\b\.?|edition\b|Aufl(?:age|\.))(?=[,.)]| \p{Lu}|$))");
    static const QRegularExpression chapter =
        exactCase(R"((?<=^|^ |[.,\t] |\t)(Chap(?:ter|\.) \d+(?:\.\d+)?)\b)");
    static const QRegularExpression in = exactCase(R"(^\W*[Ii]n:?(?=\s))");
    static const QRegularExpression gaps = exactCase(R"([\t\n])");

    if (const QString stated = text.take(status); !stated.isEmpty())
        entry.set(key::status, statusNamed(stated));
    entry.add(key::distinction, text.take(distinction));
    QStringList notes{asSentence(others), asSentence(text.take(coauthors)), text.take(chapter)};
    entry.add(key::editors, text.take(editorsBefore));
    entry.add(key::editors, text.take(editorsAfter));
    if (entry.isFree(key::dates))
        entry.set(key::dates, takeYear(text));
    // A later edition with its own year is a remark on the first.
    if (findDates(text.plain()).isEmpty())
        entry.add(key::edition, text.take(edition));
    takeNumbers(text, entry);
    takeImprint(text, entry);
    const bool isBook = text.take(in).isEmpty() && isTitleItalic && !entry.isFree(key::publisher);

    for (const QString &part : text.plain().split(gaps)) {
        const QString words = bare(part).toString();
        const bool isAbbreviated = words.contains(". ") && part.contains(words + u'.');
        if (words.size() > 1 && entry.isFree(key::venue) && !isBook)
            entry.add(key::venue, isAbbreviated ? words + u'.' : words);
        else if (words.size() > 1)
            notes.append(words);
    }
    entry.set(key::venue, withoutRepeat(entry.fields().text(key::venue)));
    notes.removeAll(QString());
    entry.add(key::note, notes.join(", "));

    // A preprint's venue is its server, and that of a working paper the journal that it is sent to.
    const Fields fields = entry.fields();
    if (entry.isFree(key::type)
        || (fields.text(key::type) == "preprint" && fields.contains(key::status)
            && fields.contains(key::venue)))
        entry.set(key::type, typeOf(fields, isTitleItalic));
    partWorkingPaper(entry);
}

} // namespace cursus::reading
