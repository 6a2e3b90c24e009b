#pragma once

#include "reading/entries/head_reader.h"
#include "reading/text/remainder.h"

namespace cursus::reading {

/// Reads the head of an entry that is no reference and no list: first what has a form of its own,
/// such as dates, sums and quoted titles, and then the other words by their places.
MaybeDoubt readNamed(EntryBuilder &entry, Remainder head, SectionPattern &pattern, Rank rank);

} // namespace cursus::reading
