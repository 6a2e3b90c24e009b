#pragma once

#include "formats/bibtex/latex_reader.h"
#include "record/values/person_name.h"

namespace cursus::bibtex {

/// Reads names between "and"s, each as "First von Last", "von Last, First", "von Last, Jr, First",
/// BibLaTeX's "family=…, given=…", a group in braces, or "others".
Names readNames(const QString &field, LatexReader &latex);

} // namespace cursus::bibtex
