#pragma once

#include "formats/building/entry_builder.h"
#include "reading/text/remainder.h"

namespace cursus::reading {

/// Reads what follows a reference's title, which says where and when the work appeared, and from
/// that its type. `others` is a remark on co-authors, which leads the note.
void readContainer(EntryBuilder &entry, Remainder text, bool isTitleItalic, const QString &others);

} // namespace cursus::reading
