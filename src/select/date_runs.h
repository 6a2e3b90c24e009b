#pragma once

#include "record/values/partial_date.h"

// Shortening a list of dates that follow each other.

namespace cursus {

/// Joins the years that follow or overlap each other into one range. If every range has a start,
/// they are first sorted by it.
Dates withYearsMerged(Dates dates);

/// Takes out each term that recurs for many years on end, as the range from its first to its last.
Dates takeYearlyRuns(Dates &dates);

} // namespace cursus
