#pragma once

#include "formats/building/entry_builder.h"
#include "reading/text/line.h"

namespace cursus::reading {

/// Reads the contacts and facts at a CV's top or under "Contact", and the name if it is still
/// missing. Returns the words that are no fact, such as the labels of buttons.
QStringList readHeader(EntryBuilder &person, Lines lines);

} // namespace cursus::reading
