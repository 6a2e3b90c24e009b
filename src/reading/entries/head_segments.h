#pragma once

#include "formats/building/entry_builder.h"
#include "reading/entries/section_pattern.h"
#include "reading/text/segments.h"

namespace cursus::reading {

/// Cuts an entry's head into the segments that could each fill a field, and counts the entry in
/// `pattern`. What has a label such as "Thesis:" goes into the entry at once, and is left out.
QList<Segment> cutHead(EntryBuilder &entry, const RichText &head, SectionPattern &pattern);

} // namespace cursus::reading
