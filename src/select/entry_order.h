#pragma once

#include "record/entry.h"
#include "record/section.h"

namespace cursus {

/// Whether the two take the same place in every order.
bool sortAlike(const Entry &left, const Entry &right);

/// Puts entries, given in the order of the record, into the section's order.
void sortEntries(QList<EntryPtr> &entries, const Section &section);

} // namespace cursus
