#pragma once

#include "record/values/partial_date.h"

namespace cursus::bibliography {

/// The Extended Date/Time Format writes the seasons as the months 21 to 24.
constexpr int edtfSpring = 21;

/// Reads a date of the Extended Date/Time Format as BibLaTeX has it: "2016-07-18T20:26",
/// "1988/1992", "2004-22", "1723~", "199u". Other text is read as if it were typed.
Dates datesFromEdtf(const QString &text);

/// Reads a year with whatever a source says of the rest: "Sept", "12", "MAR 1", "oct-nov",
/// "Spring". A year that is no number stays as text.
Dates datesFromParts(const QString &year, const QString &monthAndDay);

} // namespace cursus::bibliography
