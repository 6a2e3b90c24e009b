#pragma once

#include "compose/arrangement.h"
#include "compose/document.h"

namespace cursus {

/// An entry with the way in which its section sets it.
struct ArrangedEntry
{
    EntryPtr entry;
    Arrangement arrangement;
    NumberedItem::Nesting nesting = NumberedItem::Nesting::None;
};

/// The entries as the section shows them. Those that share an institution or a title follow a
/// head, which holds what they share and which they then lack.
QList<ArrangedEntry> arrangeEntries(const QList<EntryPtr> &entries, const Section &section,
                                    const EntryDesign &design);

} // namespace cursus
