#pragma once

#include "core/record/profile.h"

namespace cursus {

// Telling which entries record the same fact, in time that is linear in their number.

/// For each incoming entry, the existing one that it matches, or null. None is matched twice.
/// Publications match by Fingerprint, and the rest by id, then by Entry::matchKey().
QList<EntryPtr> findMatches(const QList<EntryPtr> &existing, const QList<EntryPtr> &incoming);

/// Makes the publications of one bibliography a profile's entries: a repeated one only fills the
/// blanks of the first, and each gets an id that a later import of it gets again.
QList<EntryPtr> withoutRepeats(const QList<EntryPtr> &publications);

/// Each entry that seems to record the same fact as an earlier one, after that one.
QList<std::pair<EntryPtr, EntryPtr>> findRepeats(const QList<EntryPtr> &entries);

/// The entry's id and, for a publication, those that it would have from other sources.
QList<EntryId> likelyIdsOf(const Entry &entry);

/// Removes entries, and records that in such a way that no import brings them back unasked.
void deleteEntries(Profile &profile, const QList<EntryId> &ids, const QDateTime &now);

/// True for an entry as another tool's file has it, as opposed to one of Cursus's own copies.
bool isForeign(const Entry &entry);

} // namespace cursus
