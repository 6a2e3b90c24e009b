#pragma once

#include "record/profile.h"

namespace cursus {

// Telling which entries record the same fact, in time that is linear in their number.

/// For each incoming entry, the existing one that it matches, or null. None is matched twice, and
/// an entry that fits several equally matches none. `owner` names the person of the incoming file.
QList<EntryPtr> findMatches(const QList<EntryPtr> &existing, const QList<EntryPtr> &incoming,
                            const QString &owner = {});

/// For each publication of one bibliography, the place of the first that it repeats, or its own.
QList<qsizetype> findFirstRecords(const QList<EntryPtr> &publications);

/// Each entry that may record the same fact as an earlier one, after that one.
QList<std::pair<EntryPtr, EntryPtr>> findRepeats(const QList<EntryPtr> &entries);

} // namespace cursus
