#pragma once

#include "editing/open_profile.h"

// Everything that a user can do to entries. Each is one undo step.

namespace cursus {

/// Edits of one field in a row merge into one step. An entry that is corrected needs no review.
void setField(OpenProfile &open, const EntryId &id, const QString &key, const Value &value);

void setTranslation(OpenProfile &open, const EntryId &id, const QString &language,
                    const QString &key, const Value &value);

/// Sets or removes a picture, with its asset.
void setPicture(OpenProfile &open, const EntryId &id, const QString &key,
                const std::optional<Asset> &picture);

/// Adds an empty entry that the section takes, and goes to it.
void addEntry(OpenProfile &open, const SectionId &section);

/// Adds copies under new ids. Those of a kind that the section takes go into it.
void addCopies(OpenProfile &open, const QList<EntryPtr> &entries, const SectionId &section,
               const QString &stepName);

/// The first part takes the entry's place, and the others are new. All are hidden where it was.
void replaceEntry(OpenProfile &open, const EntryId &id, const QList<Entry> &parts,
                  const QString &stepName);

/// Opens their neighbour among `listed`, which are the entries in the order that the user sees.
void removeEntries(OpenProfile &open, const QList<EntryId> &ids, const QList<EntryId> &listed = {});

/// Puts earlier states of entries back, from the history or the trash, and removes `absent`.
void restoreEntries(OpenProfile &open, const QList<EntryPtr> &entries,
                    const QList<EntryId> &absent = {}, const QMap<QString, Asset> &assets = {});

/// Makes the whole profile as it was, but for its name.
void restoreVersion(OpenProfile &open, const Profile &version);

void markPeerReviewed(OpenProfile &open, const QList<EntryId> &ids);

/// Gives each tag to its entries, and takes it off all others.
void setTagged(OpenProfile &open, const QMap<QString, QList<EntryId>> &idsByTag,
               const QString &stepName);

void addTags(OpenProfile &open, const QList<EntryId> &ids, const QStringList &tags);

void changeKind(OpenProfile &open, const QList<EntryId> &ids, const Kind &kind);

/// Moves entries within their section, to stand before the entry that is now at `row`.
void moveEntries(OpenProfile &open, const SectionId &section, const QList<EntryId> &ids,
                 qsizetype row);

/// Makes the section take the entries, changing their kind if it must.
void moveToSection(OpenProfile &open, const QList<EntryId> &ids, const SectionId &section);

/// `profile` with those of its entries that the open one lacks put into the section, unless their
/// text had a heading of its own.
Profile withNewEntriesIn(const OpenProfile &open, const Profile &profile, const SectionId &section);

} // namespace cursus
