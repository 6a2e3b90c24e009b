#pragma once

#include "record/profile.h"

namespace cursus {

/// A profile with a change carried onto it.
struct Rebased
{
    Profile profile;
    /// True if both sides changed one field, so that one of their values is not in `profile`.
    bool hadConflict = false;
};

/// Who keeps a field that both sides changed.
enum class Winner { Change, Current };

/// The order of `leading`, with the other ids each after the one that it follows in `following`.
QStringList interleave(const QStringList &leading, const QStringList &following);

/// Applies the change from `before` to `after` onto `current`, which others may have changed since
/// `before`. Things are matched by id and merged field by field. An edit beats a deletion, unless
/// the deletion is in `current` and that is the winner.
///
/// Saving uses this to keep other writers' work, and undo, with the change reversed, to leave it.
Rebased rebase(const Profile &before, const Profile &after, const Profile &current, Winner winner);

} // namespace cursus
