#include "reading/references/reference_clues.h"

#include "formats/building/found_dates.h"
#include "reading/references/name_lists.h"
#include "reading/text/lexicon.h"
#include "reading/text/patterns.h"

namespace cursus::reading {
namespace {

/// The length of a first sentence that has only people's names, if two more follow; else 0.
qsizetype leadingNamesLength(const QString &text)
{
    static const QRegularExpression sentences =
        exactCase(R"(^([^.:\d]{4,200}\p{Ll}{2})\. [^.:]{1,300}\. \S)");
    static const QRegularExpression between = exactCase(",? (?:and|&) |, ");
    const QString first = sentences.match(text).captured(1);
    return std::ranges::all_of(first.split(between), isPersonName) ? first.size() : 0;
}

using Clues = std::vector<ReferenceModel::Scores>;

/// Adds points to the words that begin in a stretch of the text.
void addTo(Clues &clues, const QList<ReferenceWord> &words, std::pair<qsizetype, qsizetype> stretch,
           ReferencePart part, float points)
{
    for (qsizetype i = 0; i < words.size(); ++i) {
        if (words[i].start >= stretch.first && words[i].start < stretch.second)
            clues[i][size_t(part)] += points;
    }
}

/// Several names with initials are the authors, wherever they stand, unless they are editors.
void addNameList(Clues &clues, const QString &text, const QList<ReferenceWord> &words)
{
    static const QRegularExpression leadsOthers =
        anyCase(R"(\b(?:in:?|by|eds?\.?:?|with|von|of) \(?$)");
    static const QRegularExpression editors = anyCase(R"(^,? ?\(?(?:eds?|editors?|hrsg|hg)\b)");
    const NameList names = nameListIn(text);
    const QString before = text.first(names.start);
    const bool mayFollowAuthor =
        names.start > 0
        && (before.count(u' ') < 4 * std::max<qsizetype>(before.count(u','), 1)
            || !findDates(before).isEmpty());
    if (names.count < 2 || mayFollowAuthor || before.right(8).contains(leadsOthers)
        || text.mid(names.end, 12).contains(editors))
        return;
    addTo(clues, words, {names.start, names.end}, ReferencePart::Authors, 5);
    addTo(clues, words, {0, names.start}, ReferencePart::Title, 2);
}

/// "(in prep)" and "In review." name no venue.
void addStatus(Clues &clues, const QString &text, const QList<ReferenceWord> &words)
{
    static const QRegularExpression status =
        anyCase(R"((?<=^|\s)(?<!\p{L} )[(\[]?)" + statusWords()
                + R"((?: (?:at|to|in|by)\b|(?=[)\].,;:\t\n]|$)))");
    for (const QRegularExpressionMatch &match : status.globalMatch(text)) {
        addTo(clues, words, {match.capturedStart(), match.capturedEnd()}, ReferencePart::Other, 8);
        // Such a work often has none.
        addTo(clues, words, {0, match.capturedStart()}, ReferencePart::Venue, -0.7F);
    }
}

/// The model has seen no italics. After a plain title, the last ones are the venue.
void addItalics(Clues &clues, const QList<ReferenceWord> &words)
{
    qsizetype end = words.size();
    while (end > 0 && !words[end - 1].isItalic)
        --end;
    qsizetype start = end;
    while (start > 0 && words[start - 1].isItalic)
        --start;
    const auto isCommonWord = [](const ReferenceWord &word) {
        return word.text.size() > 3 && word.text.front().isLower();
    };
    const QList<ReferenceWord> before = words.first(start);
    const bool isSetApart = start > 0 && start < end
                            && (!before.last().text.back().isLetter()
                                || before.last().text.compare("in", Qt::CaseInsensitive) == 0);
    if (!isSetApart || std::ranges::count_if(before, isCommonWord) < 2)
        return;
    for (qsizetype i = start; i < end; ++i) {
        clues[i][size_t(ReferencePart::Venue)] += words[i].text.front().isLetter() ? 2.5F : 0;
        clues[i][size_t(ReferencePart::Title)] -= 2;
    }
    // Earlier ones in the middle of a sentence are a species or a formula in the title.
    bool isInSentence = false;
    for (qsizetype i = 1; i < start; ++i) {
        const QString &last = words[i - 1].text;
        const bool goesOn = !QStringView(u".,?!”\"").contains(last.back());
        isInSentence = goesOn && (isInSentence || (words[i].isItalic && last.toLower() != "in"));
        clues[i][size_t(ReferencePart::Title)] += isInSentence ? 5 : 0;
    }
}

} // namespace

QString statusWords()
{
    return "(?:in press|forthcoming|to appear|accepted(?: for publication)?|(?:under|in) "
           "(?:review|revision)|"
           R"((?:to be )?submitted|in submission|in prep(?:aration|\.)?|in progress|)"
           R"(revise and resubmit|R&R|im druck))";
}

std::vector<ReferenceModel::Scores> cluesIn(const QString &text, const QList<ReferenceWord> &words)
{
    using enum ReferencePart;
    static const QRegularExpression commonWord = exactCase(
        // A word in lower case, but none that a list of names has.
        R"(^(?!(?:and|und|with|mit|avec|con|et|al|)"
        R"(v[ao]n|de[lnrs]?|d[aiou]s?|l[ae]|te[nr]|bin|)"
        R"(eds?|editors?|others)\b))"
        R"(\p{Ll}{2,}[.,:]?$)");
    static const QRegularExpression editors =
        exactCase(R"(^\p{Lu}(?:[^.:\d“"]|\b\p{Lu}\.){4,120}, (?:eds?|editors?)\.)");
    static const QRegularExpression withDay = exactCase(R"(^\d\d? \p{L}+\.? \d{4}$)");
    const bool isAllItalic = std::ranges::all_of(words.mid(0, 3), &ReferenceWord::isItalic)
                             || (words.value(1).isItalic && words.value(1).text.endsWith(u'.'));
    const qsizetype namesEnd = isAllItalic ? 0 : leadingNamesLength(text);
    const qsizetype editorsEnd = editors.match(text).capturedLength();
    const qsizetype lastSentence = text.lastIndexOf(". ") + 2;
    const bool endsInJournal = lastSentence > 2 && text.size() - lastSentence < 60
                               && isJournal(text.sliced(lastSentence))
                               && !text.sliced(lastSentence).contains(u',');
    const FoundDates date = findDates(text).value(0);
    const bool isDay = text.mid(date.start, date.end - date.start).contains(withDay);

    Clues clues(words.size());
    for (qsizetype i = 0; i < words.size(); ++i) {
        const ReferenceWord &word = words[i];
        const auto add = [&](ReferencePart part, bool holds, float points) {
            clues[i][size_t(part)] += holds ? points : 0;
        };
        add(Authors, word.start < namesEnd, 4);
        add(Title, namesEnd > 0 && word.start == namesEnd + 2, 3);
        add(Authors, word.text.contains(commonWord), -6);
        add(Authors, word.start < editorsEnd, 4);
        add(Title, endsInJournal && word.start >= lastSentence, -1);
        add(Date, isDay && word.start >= date.start && word.start < date.end, 4);
    }
    addNameList(clues, text, words);
    addStatus(clues, text, words);
    addItalics(clues, words);
    return clues;
}

} // namespace cursus::reading
