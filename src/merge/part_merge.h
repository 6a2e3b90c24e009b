#pragma once

#include "merge/ledger.h"

namespace cursus {

/// One computer's copy of a profile.
struct Copy
{
    Profile profile;
    /// As of the copy's last exchange. Empty before the first.
    Ledger ledger;
};

/// A part in which two copies gave some cell two values, neither knowing of the other's.
struct PartConflict
{
    /// The merged part with each copy's values in those cells.
    Part ours;
    Part theirs;
    /// Each computer keeps its own value at first. If both have done so, one must yield.
    bool yields = false;
};

/// What two copies of a profile merge into.
struct MergedParts
{
    /// With every conflict settled as PartConflict::yields says.
    Parts parts;
    QMap<QString, PartConflict> conflicts;
    Ledger ledger;
};

/// Merges cell by cell. The result does not depend on the order in which copies meet, and an edit
/// beats a deletion that did not know of it.
///
/// `base` is a state that both copies had before their ledgers began, if one is known.
MergedParts mergeParts(const Copy &ours, const Copy &theirs, const std::optional<Profile> &base);

} // namespace cursus
