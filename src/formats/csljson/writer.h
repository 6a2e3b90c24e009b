#pragma once

#include "record/entry.h"

namespace cursus::csljson {

/// A list of items that is valid by CSL's schema. What no variable fits goes into "custom".
QByteArray write(const QList<EntryPtr> &publications);

} // namespace cursus::csljson
