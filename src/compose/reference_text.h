#pragma once

#include "compose/arrangement.h"
#include "compose/phrases.h"

namespace cursus {

/// A reference as a CV prints it.
struct ReferenceText
{
    RichText text;
    /// The signs that stand beside its names.
    QString marks;
};

/// A publication in the CV's citation style, with its status, distinction and note.
ReferenceText referenceOf(const Phrases &entry, const Arrangement &arrangement, bool withTitle);

/// A publication's title, which may be the link to its DOI.
RichText linkedTitleOf(const Phrases &entry, const Arrangement &arrangement);

/// "Under review at *Nature*". Blank for published work.
RichText publicationStatusOf(const Phrases &entry);

/// With the owner and the owner's students marked among the authors, editors and translators.
Fields withNamesMarked(Fields fields, const Wording &wording);

} // namespace cursus
