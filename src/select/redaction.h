#pragma once

#include "record/entry.h"
#include "record/variant.h"

namespace cursus {

// Taking out of entries what a variant must not show.

/// Whether the variant leaves out this bullet itself, whatever it does with the one above.
bool isHidden(const Block &block, const Variant &variant);

/// What `hiddenFields` holds for this own field or personal detail: its label, with a capital so
/// that it is no field's key.
QString hidingKeyOf(const Detail &detail);

/// Whether `hiddenFields` names the label of this own field or personal detail.
bool isHidden(const Detail &detail, const QStringList &hiddenFields);

LongText redacted(const LongText &text, const Variant &variant);

/// The entry in the variant's language, without private fields, `hiddenFields`, the bullets and
/// contacts that the variant hides, and what is not for other people of all that imports brought.
///
/// A translation loses the items that are paired with the hidden ones, or else those at their
/// places. Where neither tells which they are, the original takes its place.
Entry redacted(const Entry &entry, const Variant &variant, const QStringList &hiddenFields);

/// Gives each translated bullet the id of the one at its place in the original. It then follows
/// that one's hiding wherever either moves.
void pairBullets(Entry &entry);

/// The translation of the entry that a CV in this language uses: "de" also serves "de-AT".
Fields translationOf(const Entry &entry, const QString &language);

} // namespace cursus
