#pragma once

#include "compose/phrases.h"
#include "record/entry.h"

namespace cursus {

/// Some of a section's entries under a heading of their own.
struct Group
{
    /// Empty for the entries that are in no group. They come first.
    QString title;
    QList<EntryPtr> entries;
};

/// Types and statuses come in the order of their field's choices, the rest as they first occur.
QList<Group> groupEntries(const QList<EntryPtr> &entries, const Section &section,
                          const Wording &wording);

} // namespace cursus
