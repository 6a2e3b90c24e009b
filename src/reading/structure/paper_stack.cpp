#include "reading/structure/paper_stack.h"

#include "formats/building/found_dates.h"
#include "reading/text/lexicon.h"
#include "reading/text/patterns.h"

namespace cursus::reading {

namespace {

bool startsWithTitle(const Lines &lines, qsizetype at, bool expectsPapers)
{
    static const QRegularExpression undated = anyCase(
        R"(\b(?:under review|in submission|submitted|in press|to appear|forthcoming|preprint)\b)");
    static const QRegularExpression datedRow = exactCase(R"(^\d[^\t]*\t)");
    if (at + 2 >= lines.size() || countOfNames(lines[at + 1].plain()) < (expectsPapers ? 1 : 2))
        return false;
    const QString title = lines[at].plain();
    const QString venue = lines[at + 2].plain();
    if (isAward(lines[at + 1].plain()) || isMoreThanTitle(title) || !title.contains(u' ')
        || title.contains(u'\t') || countOfNames(title) > 1 || venue.contains(datedRow))
        return false;
    // Without a date, the third line could be the next title, or the first the last paper's venue.
    return !findDates(venue).isEmpty() || venue.contains(undated)
           || (expectsPapers && countOfNames(lines[at + 1].plain()) > 1
               && findDates(title).isEmpty() && !lines[at + 2].afterGap
               && (at + 3 == lines.size() || lines[at + 3].afterGap));
}

} // namespace

qsizetype countOfNames(const QString &line)
{
    constexpr qsizetype longest = 1000;
    static const QRegularExpression between =
        exactCase(R"([*†‡]*(?:,? (?:and|&) |,? et al\.?|, |\.?$))");
    if (line.size() > longest)
        return 0;
    const QStringList names = line.split(between, Qt::SkipEmptyParts);
    return std::ranges::all_of(names, isPersonName) ? names.size() : 0;
}

bool isMoreThanTitle(const QString &line)
{
    static const QRegularExpression reference = exactCase(
        R"(\p{Lu}\.,|\p{Ll}, \p{Lu}\.|[.,]["”]|\((?:19|20)\d\d\)[.,:]|\. .*\b(?:19|20)\d\d\b|\d\.$)");
    return line.contains(reference);
}

std::optional<PaperStack> paperStackAt(const Lines &lines, qsizetype at, bool expectsPapers)
{
    static const QRegularExpression badge =
        exactCase(R"(^\p{L}?\p{Lu}[\p{L}&-]{1,11}(?: ?['’]?\d\d)?$)");
    if (startsWithTitle(lines, at, expectsPapers))
        return PaperStack();
    if (startsWithTitle(lines, at + 1, expectsPapers) && lines[at].plain().contains(badge))
        return PaperStack{true};
    return std::nullopt;
}

} // namespace cursus::reading
