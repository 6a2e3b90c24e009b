#include "reading/references/reference_clues.h"

#include "formats/building/found_dates.h"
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

} // namespace

std::vector<ReferenceModel::Scores> cluesIn(const QString &text, const QList<ReferenceWord> &words)
{
    using enum ReferencePart;
    static const QRegularExpression commonWord = exactCase(
        R"(^(?!(?:and|und|with|mit|avec|con|et|al|v[ao]n|de[lnrs]?|d[aiou]s?|l[ae]|te[nr]|bin|eds?|editors?|others)\b)\p{Ll}{2,}[.,:]?$)");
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

    std::vector<ReferenceModel::Scores> clues(words.size());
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
    return clues;
}

} // namespace cursus::reading
