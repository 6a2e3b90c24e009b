#pragma once

#include "formats/building/entry_builder.h"
#include "reading/text/line.h"

namespace cursus::reading {

/// Reads the top of a CV: the name, what the person is and where, the contacts and a summary.
void readHeader(EntryBuilder &person, const Lines &lines);

/// Reads the lines under a heading such as "Contact" or "Personal details".
void readContacts(EntryBuilder &person, const Lines &lines);

} // namespace cursus::reading
