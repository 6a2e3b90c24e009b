#pragma once

#include "record/profile.h"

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

/// One field or setting in two states.
struct FieldChange
{
    QString label;
    /// Without a field, these are words for the user.
    Value before;
    Value after;
    const Field *field = nullptr;

    static FieldChange of(const Field &field, const Value &before, const Value &after);

    /// As a user who reads this language would type them.
    QString beforeIn(const QString &language) const;
    QString afterIn(const QString &language) const;
};

/// Of the kind, the fields, their translations, and the CVs that the entry is kept to.
QList<FieldChange> fieldChanges(const Entry &before, const Entry &after);

} // namespace cursus
