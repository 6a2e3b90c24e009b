#pragma once

#include "record/values/person_name.h"

// BibLaTeX's marks on names, as in `author+an = {1=student; 2=corresponding}`.

namespace cursus::bibtex {

/// People choose these words themselves. One that means no mark of ours is passed over.
Names withAnnotationsRead(Names names, const QString &annotations);

/// Empty if no name has a mark.
QString annotationsOf(const Names &names);

} // namespace cursus::bibtex
