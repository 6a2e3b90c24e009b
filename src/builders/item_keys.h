#pragma once

#include "formats/building/entry_builder.h"

namespace cursus {

/// The field of a kind that one of a résumé builder's keys means; empty if none.
QString fieldForKey(const Kind &kind, const QString &key);

/// Whether a builder shows what an item has under this key. What it ignores may be a note to
/// oneself.
bool isShownKey(const Kind &kind, const QString &key);

} // namespace cursus
