#pragma once

#include "base/problem.h"
#include "record/profile.h"

namespace cursus::ris {

bool recognises(const QString &text);

/// Reads RIS as reference managers and publishers write it, each with its own choice of tags.
Result<Warned<Profile>> read(const QString &text);

} // namespace cursus::ris
