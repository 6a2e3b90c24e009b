#pragma once

#include "core/check/finding.h"
#include "core/record/profile.h"

namespace cursus {

/// What looks wrong in the header and the entries that a variant shows, dismissed or not.
QList<Finding> checkRecord(const Profile &profile, const Variant &variant, QDate today);

} // namespace cursus
