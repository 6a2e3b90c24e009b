#pragma once

#include "formats/text/headings.h"
#include "formats/text/line.h"
#include "record/entry.h"

namespace cursus::text {

constexpr QLatin1StringView formatName("text");

/// Reads the lines of one entry as the topic's kind. Nothing is made up, what has no field becomes
/// the entry's text, and an entry that rests on a guess needs review.
Entry readEntry(const Lines &lines, const Topic &topic);

/// The kind that the lines are, where that is plainer from them than from their heading.
const Kind &likelyKind(const Lines &lines, const Kind *ofHeading);

} // namespace cursus::text
