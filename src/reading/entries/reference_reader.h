#pragma once

#include "formats/building/entry_builder.h"
#include "reading/entries/doubt.h"
#include "reading/text/line.h"

namespace cursus::reading {

/// Fills a publication. What it cannot place becomes the note.
MaybeDoubt readReference(EntryBuilder &entry, const RichText &text, Rank rank);

} // namespace cursus::reading
