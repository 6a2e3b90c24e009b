#pragma once

#include "formats/building/entry_builder.h"

namespace cursus::reading {

/// Puts "Thesis: …" into its field. Returns false if the text has no such label, or the field is
/// not free.
bool readLabelled(EntryBuilder &entry, const RichText &text);

} // namespace cursus::reading
