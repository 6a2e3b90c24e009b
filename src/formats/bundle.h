#pragma once

#include "core/problem.h"
#include "core/record/profile.h"

// A `.cursus` bundle: a ZIP with the native JSON as profile.json, and the assets under assets/.

namespace cursus {

Result<QByteArray> writeBundle(const Profile &profile);

Result<Warned<Profile>> readBundle(const QByteArray &bytes);

} // namespace cursus
