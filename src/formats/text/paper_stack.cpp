#include "formats/text/paper_stack.h"

#include "formats/building/found_dates.h"
#include "formats/text/lexicon.h"
#include "formats/text/patterns.h"

namespace cursus::text {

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
    return title.contains(u' ') && !title.contains(u'\t') && countOfNames(title) < 2
           && !venue.contains(datedRow) && (!findDates(venue).isEmpty() || venue.contains(undated));
}

} // namespace

qsizetype countOfNames(const QString &line)
{
    constexpr qsizetype longest = 1000;
    static const QRegularExpression between =
        exactCase(R"([*†‡]*(?:,? (?:and|&) |,? et al\.?|, |\.?$))");
    const QStringList names =
        line.size() > longest ? QStringList() : line.split(between, Qt::SkipEmptyParts);
    return std::ranges::all_of(names, isPersonName) ? names.size() : 0;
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

} // namespace cursus::text
