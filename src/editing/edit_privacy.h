#pragma once

#include "editing/open_profile.h"

// What goes with an edit so that nothing comes onto a CV that the user did not mean it for.

namespace cursus {

/// Whether the section that the user is in leaves out the text of its entries.
bool isTextLeftOut(const OpenProfile &open);

/// The CVs to which what the user now adds to an entry's text belongs; empty for all. On a CV other
/// than Full, a remark on a paper or a text that the CV otherwise leaves out is written for that
/// CV.
QList<VariantId> homeOfNewText(const OpenProfile &open, const Entry &entry);

/// What the user writes on a CV whose section leaves the text out is meant to print there.
void showNewText(const OpenProfile &open, Profile &after, const Entry &old, const Entry &entry);

/// The CVs for which a new entry is written. Only a custom one belongs to its CV: any other is a
/// fact of the career.
QList<VariantId> homeOf(const Kind &kind, const Variant &variant);

/// A copy is hidden on the other CVs that hide its original, and its bullets on all that hide
/// theirs.
void hideLikeOriginal(Profile &profile, const Entry &original, const Entry &copy,
                      const VariantId &present);

/// Entries that were split off another are hidden on each CV that hides that one, whether by its
/// tick or by its section.
void hideLikeWhole(const OpenProfile &open, Profile &after, const EntryId &whole,
                   const QList<EntryId> &parts);

/// Entries that change their kind or category move on every CV, and stay as hidden as they were.
/// On the present CV, `isPlaced` entries have been put where they are on purpose.
void keepHidden(const OpenProfile &open, Profile &after, const QList<EntryId> &ids, bool isPlaced);

} // namespace cursus
