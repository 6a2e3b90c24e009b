#pragma once

#include "record/entry.h"

namespace cursus::bibliography {

/// A key for each publication, unlike any other: the one it was imported under if that is fit
/// for BibTeX, and otherwise one like "voss2025tides".
QStringList citationKeysFor(const QList<EntryPtr> &publications);

} // namespace cursus::bibliography
