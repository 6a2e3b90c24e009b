#pragma once

#include "record/kind.h"

namespace cursus {

/// Where two values of a field say the same and one says it more fully, the fuller: full names for
/// initials, a month for a year, a journal's name for its abbreviation. It is `own` if that says
/// as much, and it keeps the marks on `own`'s names. Empty if the two differ in what they say.
std::optional<Value> fullerOf(const Field &field, const Value &own, const Value &other);

} // namespace cursus
