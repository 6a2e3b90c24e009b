#pragma once

#include "core/record/entry.h"
#include "core/record/variant.h"

namespace cursus {

// Taking out of entries what a variant must not show.

/// Whether the variant leaves out this bullet itself, whatever it does with the one above.
bool isHidden(const Block &block, const Variant &variant);

LongText redacted(const LongText &text, const Variant &variant);

/// The entry in the variant's language, without private fields, `hiddenFields`, and the bullets and
/// contacts that the variant hides.
///
/// A translation loses the items at the places of the hidden ones. If it has another number of
/// items, that cannot be done, and the original takes its place.
Entry redacted(const Entry &entry, const Variant &variant, const QStringList &hiddenFields);

/// The translation of the entry that a CV in this language uses: "de" also serves "de-AT".
Fields translationOf(const Entry &entry, const QString &language);

} // namespace cursus
