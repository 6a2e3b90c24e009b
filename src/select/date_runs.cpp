#include "select/date_runs.h"

#include <algorithm>

namespace cursus {
namespace {

bool isYear(const std::optional<PartialDate> &date)
{
    return date && date->precision() == PartialDate::Precision::Year;
}

bool continues(const DateRange &earlier, const DateRange &later)
{
    const auto &last = earlier.end ? earlier.end : earlier.start;
    return isYear(earlier.start) && isYear(last) && isYear(later.start) && !earlier.ongoing
           && !earlier.expected && (!later.end || isYear(later.end))
           && later.start->year() <= last->year() + 1;
}

} // namespace

Dates withYearsMerged(Dates dates)
{
    if (std::ranges::all_of(dates, [](const DateRange &range) { return range.start.has_value(); }))
        std::ranges::stable_sort(dates, {},
                                 [](const DateRange &range) { return range.start->firstDay(); });
    Dates result;
    for (const DateRange &range : std::as_const(dates)) {
        if (result.isEmpty() || !continues(result.last(), range)
            || range.start->year() < result.last().start->year()) {
            result.append(range);
            continue;
        }
        DateRange &run = result.last();
        run.end = PartialDate::fromParts(
            std::max(run.end.value_or(*run.start).year(), range.end.value_or(*range.start).year()));
        run.ongoing = range.ongoing;
        run.expected = range.expected;
    }
    return result;
}

Dates takeYearlyRuns(Dates &dates)
{
    constexpr int fewestYears = 5;
    Dates runs;
    for (qsizetype i = 0; i < dates.size() && dates.size() >= fewestYears; ++i) {
        const std::optional<PartialDate> first = dates[i].start;
        if (!first || !dates[i].isSingleDate()
            || first->precision() != PartialDate::Precision::Term)
            continue;
        Dates run;
        DateRange next{first};
        while (dates.contains(next)) {
            run.append(next);
            next.start = PartialDate::fromTerm(first->year() + int(run.size()), first->term());
        }
        if (run.size() < fewestYears)
            continue;
        runs.append({first, run.last().start});
        dates.removeIf([&](const DateRange &range) { return run.contains(range); });
        // Another date has moved to this place.
        --i;
    }
    return runs;
}

} // namespace cursus
