#pragma once

#include "formats/building/entry_builder.h"

namespace cursus {

/// The field of a kind that one of a résumé builder's keys means; empty if none.
QString fieldForKey(const Kind &kind, const QString &key);

} // namespace cursus
