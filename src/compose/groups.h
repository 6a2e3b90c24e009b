#pragma once

#include "compose/phrases.h"
#include "record/entry.h"

namespace cursus {

/// Some of a section's entries under a heading of their own.
struct Group
{
    /// Empty for the one group of a section that is not grouped.
    QString title;
    QList<EntryPtr> entries;
};

/// Types and statuses come in the order of their field's choices, the rest as they first occur.
QList<Group> groupEntries(const QList<EntryPtr> &entries, const Section &section,
                          const Wording &wording);

/// Entries in a row, under the name of their employer if there are several roles at one.
struct Employment
{
    /// Holds what the roles share, which the entries then lack. Null for an entry on its own.
    EntryPtr employer;
    QList<EntryPtr> entries;
};

QList<Employment> groupByEmployer(const QList<EntryPtr> &entries);

} // namespace cursus
