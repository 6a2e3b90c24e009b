#pragma once

#include "record/values/person_name.h"

namespace cursus {

/// When a list of names is too long, and what is left of it.
struct Shortening
{
    /// A list of so many names or more is shortened. Zero for none.
    qsizetype from = 0;
    qsizetype keepFirst = 0;
    bool keepLast = false;

    /// What a CV makes of a style's own rule: the user's limit if there is one, and otherwise no
    /// list of hundreds.
    Shortening forCv(std::optional<int> maxAuthors) const;
};

/// The names of a list that print. The one that is marked as the owner always does.
struct ShownNames
{
    ShownNames(const Names &names, const Shortening &shortening);

    /// Positions in the list. Where they skip, an ellipsis stands.
    QList<qsizetype> indexes;
    /// True if "et al." follows.
    bool hasMore = false;
};

} // namespace cursus
