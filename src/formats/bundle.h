#pragma once

#include "core/problem.h"
#include "core/record/profile.h"

// A `.cursus` bundle: a ZIP with the native JSON as profile.json, and the assets under assets/.

namespace cursus {

/// `lineage` names this state of the profile and the earlier ones that travelled between the
/// user's computers, newest first. It goes into lineage.txt, one a line.
Result<QByteArray> writeBundle(const Profile &profile, const QStringList &lineage = {});

/// Empty if the bundle has none.
QStringList readBundleLineage(const QByteArray &bytes);

Result<Warned<Profile>> readBundle(const QByteArray &bytes);

} // namespace cursus
