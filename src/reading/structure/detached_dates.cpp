#include "reading/structure/detached_dates.h"

#include "formats/building/found_dates.h"

namespace cursus::reading {
namespace {

bool isDateAlone(const Line &line)
{
    const QList<FoundDates> dates = findDates(line.plain());
    return dates.size() == 1 && dates.first().start == 0
           && dates.first().end == line.plain().size();
}

/// The places of the last lines that have no date, without the items of lists among them.
QList<qsizetype> lastUndated(const Lines &lines)
{
    QList<qsizetype> places;
    for (qsizetype i = lines.size() - 1; i >= 0 && findDates(lines[i].plain()).isEmpty(); --i) {
        if (lines[i].listDepth == 0)
            places.prepend(i);
    }
    return places;
}

} // namespace

Lines withDetachedDatesPlaced(const Lines &lines)
{
    constexpr qsizetype mostLinesOfEntry = 3;
    Lines placed;
    for (auto next = lines.begin(); next != lines.end();) {
        const auto end = std::find_if_not(next, lines.end(), isDateAlone);
        if (end - next < 2) {
            placed.append(*next);
            ++next;
            continue;
        }
        const Lines dates(next, end);
        next = end;
        const QList<qsizetype> undated = lastUndated(placed);
        const qsizetype step = undated.size() / dates.size();
        if (step == 0 || step > mostLinesOfEntry || undated.size() % dates.size() != 0) {
            placed += dates;
            continue;
        }
        for (qsizetype i = 0; i < dates.size(); ++i) {
            Line &first = placed[undated[i * step]];
            first.text = RichText::join({first.text, dates[i].text}, "\t");
            first.continues = false;
        }
    }
    return placed;
}

} // namespace cursus::reading
