#pragma once

#include "record/entry.h"

namespace cursus {

// A course or a service role that is recorded once for each time, and prints as one line.

/// Equal for the entries of one line, and empty for one that stands alone.
QString repeatKey(const Entry &entry);

/// What one of them has translated of the fields that they share counts for all.
QList<EntryPtr> withTranslationsShared(QList<EntryPtr> entries, const QString &language);

} // namespace cursus
