#pragma once

#include "compose/phrases.h"

namespace cursus {

/// A line each for all awarded, the active, the pending and the completed grants among the entries,
/// with their sums by currency and role. No currency is converted, and what was not funded is in no
/// sum.
LongText grantTotalsOf(const QList<EntryPtr> &entries, const Wording &wording);

} // namespace cursus
