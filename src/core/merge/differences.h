#pragma once

#include "core/record/profile.h"

namespace cursus {

/// One entry, or the person, in two states of a profile. Either side is null where it is absent.
struct Difference
{
    EntryPtr before;
    EntryPtr after;

    const Entry &entry() const { return after ? *after : *before; }
};

/// How many entries at the start of both lists have the same ids. After an edit that is all of
/// them, and nothing need be looked up.
qsizetype alignedCount(const QList<EntryPtr> &before, const QList<EntryPtr> &after);

/// The entries whose content differs, matched by id: the person first, then those of `after`.
QList<Difference> differences(const Profile &before, const Profile &after);

/// One field in two states, in words for the user.
struct FieldChange
{
    QString label;
    QString before;
    QString after;

    bool operator==(const FieldChange &) const = default;
};

/// Of the kind, the fields, their translations, and the CVs that the entry is kept to.
QList<FieldChange> fieldChanges(const Entry &before, const Entry &after);

} // namespace cursus
