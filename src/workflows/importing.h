#pragma once

#include "core/merge/import_plan.h"
#include "core/problem.h"

#include <QDir>

namespace cursus {

/// Reads a profile in any format, recognised by content. `folder` is where its pictures may lie.
Result<Warned<Profile>> readProfile(const QByteArray &bytes, const std::optional<QDir> &folder = {});

/// Reads the files and merges each into the first. One bad file fails them all.
/// Every error and warning names its file.
Result<Warned<Profile>> readProfiles(const QStringList &paths);

/// Applies a plan, unless the profile would grow past the limit.
Result<Profile> mergeWithinLimits(const Profile &into, const ImportPlan &plan);

/// A made-up researcher's profile, which uses every kind of entry.
Result<Profile> sampleProfile();

} // namespace cursus
