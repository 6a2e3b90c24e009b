#pragma once

#include "reading/entries/head_reader.h"
#include "reading/text/headings.h"
#include "reading/text/line.h"

namespace cursus::reading {

/// The source that the origin of an entry names if it was read from a CV's text.
constexpr QLatin1StringView formatName("text");

/// An entry as it was read, and how sure that reading is.
struct ReadEntry
{
    Entry entry;
    /// Set if the entry is flagged.
    MaybeDoubt doubt;
    /// It is a record of a bibliography, which needed no reading.
    bool isCited = false;
};

/// Reads the lines of one entry as the topic's kind. Nothing is made up, and what has no field
/// becomes the entry's text.
ReadEntry readEntry(const Lines &lines, const Topic &topic, const SectionPattern &pattern = {});

/// Adds the entry's votes to its section's pattern.
void learnPattern(SectionPattern &pattern, const Lines &lines, const Topic &topic);

} // namespace cursus::reading
