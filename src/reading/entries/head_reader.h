#pragma once

#include "formats/building/entry_builder.h"
#include "reading/entries/doubt.h"
#include "reading/entries/section_pattern.h"
#include "reading/text/line.h"

namespace cursus::reading {

/// Places the parts of the lines that name an entry, whose dates have been taken out. What has no
/// place becomes its text. The entry goes by `pattern`, and votes in it. There is a doubt if
/// another reading names the entry or its organization otherwise, and is nearly as good.
MaybeDoubt readHead(EntryBuilder &entry, const RichText &head, SectionPattern &pattern, Rank rank);

} // namespace cursus::reading
