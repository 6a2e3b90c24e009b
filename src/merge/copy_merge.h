#pragma once

#include "merge/import_plan.h"
#include "merge/part_merge.h"

namespace cursus {

/// Plans the merge of another computer's copy of the same profile, which carries deletions as well
/// as edits; see mergeParts(). The plan's profile names its new ledger.
ImportPlan planCopyMerge(const Copy &ours, const Copy &theirs,
                         const std::optional<Profile> &base = {},
                         QDate today = QDate::currentDate());

} // namespace cursus
