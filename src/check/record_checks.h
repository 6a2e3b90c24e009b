#pragma once

#include "check/finding.h"
#include "record/profile.h"

namespace cursus {

/// What looks wrong in the header and the entries that a variant shows, dismissed or not.
/// `language` is that of the user who reads the findings.
QList<Finding> checkRecord(const Profile &profile, const Variant &variant, QDate today,
                           const QString &language);

} // namespace cursus
