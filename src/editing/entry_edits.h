#pragma once

#include "editing/open_profile.h"

// Edits that change, remove or restore entries. Each is one undo step.

namespace cursus {

/// Edits of one field in a row merge into one step. An entry that is corrected needs no review.
void setField(OpenProfile &open, const EntryId &id, const QString &key, const Value &value);

void setTranslation(OpenProfile &open, const EntryId &id, const QString &language,
                    const QString &key, const Value &value);

/// Sets or removes a picture, with its asset.
void setPicture(OpenProfile &open, const EntryId &id, const QString &key,
                const std::optional<Asset> &picture);

/// The first part takes the entry's place, and the others are new. All are hidden where it was.
void replaceEntry(OpenProfile &open, const EntryId &id, const QList<Entry> &parts,
                  const QString &stepName);

/// Opens their neighbour among `listed`, which are the entries in the order that the user sees.
void removeEntries(OpenProfile &open, const QList<EntryId> &ids, const QList<EntryId> &listed);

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

} // namespace cursus
