#pragma once

#include "core/record/entry.h"
#include "core/record/section.h"

namespace cursus {

/// Puts entries, given in the order of the record, into the section's order.
void sortEntries(QList<EntryPtr> &entries, const Section &section);

} // namespace cursus
