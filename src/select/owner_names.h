#pragma once

#include "record/entry.h"
#include "record/values/name_spelling.h"

namespace cursus {

/// Recognises the profile's owner in a list of names, under any of their names or initials.
class OwnerNames
{
public:
    OwnerNames() = default;
    explicit OwnerNames(const Entry &person);

    /// The owner's place in the list, or -1. The owner is there once: the user's word comes first,
    /// then a name written out, then initials.
    qsizetype indexIn(const Names &names) const;
    bool matches(const PersonName &name) const { return indexIn({name}) == 0; }

    /// An author who shares first authorship counts as first.
    bool isFirstAmong(const Names &authors) const;

    bool operator==(const OwnerNames &) const = default;

private:
    QList<NameSpelling> m_spellings;
};

} // namespace cursus
