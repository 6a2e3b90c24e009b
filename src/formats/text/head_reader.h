#pragma once

#include "formats/building/entry_builder.h"
#include "formats/text/line.h"

namespace cursus::text {

/// Places the parts of the lines that name an entry, whose dates have been taken out. What has no
/// place becomes its text. Returns false if that happened, or if its name was only a guess.
bool readHead(EntryBuilder &entry, const RichText &head);

/// Places "Thesis: …" and the like. Returns false if the entry has no free field for it.
bool readLabelled(EntryBuilder &entry, const RichText &text);

} // namespace cursus::text
