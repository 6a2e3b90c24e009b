#pragma once

#include "base/problem.h"
#include "record/profile.h"

namespace cursus::medline {

bool recognises(const QString &text);

/// Reads the format that PubMed and PubMed Central export as .nbib or .txt.
Result<Warned<Profile>> read(const QString &text);

} // namespace cursus::medline
