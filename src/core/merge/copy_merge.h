#pragma once

#include "core/merge/import_plan.h"

// Merging another computer's copy of the same profile, which carries deletions as well as edits.

namespace cursus {

/// Plans against `base`, a state that both copies had. Where both changed one field, the item is a
/// conflict, and keeps this computer's value unless it is accepted.
ImportPlan planCopyMerge(const Profile &base, const Profile &into, const Profile &incoming);

/// Plans without such a state. The entry that was edited or deleted last wins, and where both
/// copies have edited one, the item is a conflict.
ImportPlan planCopyMerge(const Profile &into, const Profile &incoming);

} // namespace cursus
