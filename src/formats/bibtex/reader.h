#pragma once

#include "base/problem.h"
#include "record/profile.h"

namespace cursus::bibtex {

bool recognises(const QString &text);

/// Reads BibTeX and BibLaTeX. Titles keep the case in which they were written.
Result<Warned<Profile>> read(const QString &text);

} // namespace cursus::bibtex
