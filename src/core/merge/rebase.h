#pragma once

#include "core/record/profile.h"

#include <QJsonValue>

namespace cursus {

/// A value that lost because two writers changed one field.
struct LostValue
{
    /// An entry's id, or the native JSON path of something else, such as "variants/<id>".
    QString owner;
    QString key;
    /// In native JSON.
    QJsonValue value;
};

struct Rebased
{
    Profile profile;
    QList<LostValue> lost;
};

/// Who keeps a field that both sides changed.
enum class Winner { Change, Current };

/// Applies the change from `before` to `after` onto `current`, which others may have changed since
/// `before`. Things are matched by id and merged field by field. An edit beats a deletion.
///
/// Saving uses this to keep other writers' work, and undo, with the change reversed, to leave it.
Rebased rebase(const Profile &before, const Profile &after, const Profile &current, Winner winner);

} // namespace cursus
