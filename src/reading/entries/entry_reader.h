#pragma once

#include "reading/entries/head_reader.h"
#include "reading/text/headings.h"
#include "reading/text/line.h"
#include "record/entry.h"

namespace cursus::reading {

constexpr QLatin1StringView formatName("text");

/// Reads the lines of one entry as the topic's kind. Nothing is made up, what has no field becomes
/// the entry's text, and an entry that rests on a guess needs review.
Entry readEntry(const Lines &lines, const Topic &topic, SectionPattern &pattern);
/// For an entry by itself.
Entry readEntry(const Lines &lines, const Topic &topic);

/// The kind that the lines are, where that is plainer from them than from their heading.
const Kind &likelyKind(const Lines &lines, const Topic &topic);

} // namespace cursus::reading
