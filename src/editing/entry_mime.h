#pragma once

#include "record/entry.h"

class QMimeData;

// Entries on the clipboard or in a drag.

namespace cursus {

constexpr QLatin1StringView entriesMimeType("application/x-cursus-entries+json");

/// Native JSON for Cursus, and a line for each entry for other programs. The caller owns it.
QMimeData *toMimeData(const QList<EntryPtr> &entries);

/// Empty if the data holds no entries.
QList<EntryPtr> entriesIn(const QMimeData *data);

} // namespace cursus
