#pragma once

#include "editing/open_profile.h"

// Edits that put entries into sections, or move them. Each is one undo step.

namespace cursus {

/// Adds an empty entry that the section takes, and goes to it.
void addEntry(OpenProfile &open, const SectionId &section);

/// `profile` with those of its entries that the open one lacks put into the section, unless their
/// text had a heading of its own.
Profile withNewEntriesIn(const OpenProfile &open, const Profile &profile, const SectionId &section);

/// Adds copies under new ids. Those of a kind that the section takes go into it.
void addCopies(OpenProfile &open, const QList<EntryPtr> &entries, const SectionId &section,
               const QString &stepName);

void changeKind(OpenProfile &open, const QList<EntryId> &ids, const Kind &kind);

/// Moves entries within their section, to stand before the entry that is now at `row`.
void moveEntries(OpenProfile &open, const SectionId &section, const QList<EntryId> &ids,
                 qsizetype row);

/// Makes the section take the entries, changing their kind if it must.
void moveToSection(OpenProfile &open, const QList<EntryId> &ids, const SectionId &section);

} // namespace cursus
