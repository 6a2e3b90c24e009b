#pragma once

#include "core/record/profile.h"

namespace cursus {

/// What importing would do with one entry, or with the person.
struct ImportItem
{
    enum class Status {
        New,
        Changed,
        Unchanged,
        /// The user deleted it, or left it out of an earlier import.
        Declined,
    };

    Status status = Status::New;
    /// The entry as the profile would hold it.
    EntryPtr entry;
    bool accepted = true;
};

/// What merging one profile into another would do. The user can untick items before it is applied.
struct ImportPlan
{
    ImportItem person;
    QList<ImportItem> entries;
    /// The incoming profile, with its variants naming the entries by the ids that they end up with.
    Profile incoming;

    qsizetype count(ImportItem::Status status) const;
};

/// Entries match by id, then by Entry::matchKey(). A match takes the incoming values, but keeps
/// the user's corrections. Nothing is deleted, and only the person's blank fields are filled.
ImportPlan planImport(const Profile &into, const Profile &incoming);

/// Applies the accepted items, and remembers the new ones that were not accepted.
Profile applyImport(const Profile &into, const ImportPlan &plan);

} // namespace cursus
