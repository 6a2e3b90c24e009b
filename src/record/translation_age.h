#pragma once

#include "record/entry.h"

// Telling which translations are older than the wording that they translate.

namespace cursus {

/// Takes each translation that is new, or has been edited, to be of the original as it is now.
void dateTranslations(Entry &entry);

/// Whether the field's original has changed since its translation last did. "de" also serves
/// "de-AT".
bool isStale(const Entry &entry, const QString &language, const QString &key);

} // namespace cursus
