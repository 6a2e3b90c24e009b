#pragma once

#include "record/entry.h"

namespace cursus {

/// Whose list of publications this probably is: the one author of nearly all of them. Empty if the
/// list is short, or if there is no such author or more than one.
PersonName commonAuthorOf(const QList<EntryPtr> &entries);

} // namespace cursus
