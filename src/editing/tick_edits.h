#pragma once

#include "editing/open_profile.h"

namespace cursus {

// Ticking entries and bullets on and off a CV. Each is one undo step.

/// Shows the entries whatever kept them off: a rule, a hidden section, the want of a section, or
/// their being written for another CV. Nothing else comes onto the CV with them.
void setEntriesShown(OpenProfile &open, const VariantId &variant, const QList<EntryId> &ids,
                     bool isShown);

// These are for the present variant.
/// For a hand-picked section. An entry that is picked prints, even if it was unticked before.
void setEntryPicked(OpenProfile &open, const SectionId &section, const EntryId &entry,
                    bool isPicked);
void setBulletShown(OpenProfile &open, const EntryId &entry, const BulletId &bullet, bool isShown);
/// Keeps a bullet off all other CVs, later ones too, or else lets it onto them.
void setBulletExclusive(OpenProfile &open, const EntryId &entry, const BulletId &bullet,
                        bool isExclusive);

} // namespace cursus
