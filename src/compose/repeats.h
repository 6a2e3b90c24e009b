#pragma once

#include "record/entry.h"
#include "select/vocabulary.h"

namespace cursus {

/// Makes one entry of a course, or a service role, that recurs. It stands where the first did, and
/// has the dates and the texts of all.
QList<EntryPtr> withRepeatsMerged(const QList<EntryPtr> &entries, const Vocabulary &words);

} // namespace cursus
