#pragma once

#include "record/values/person_name.h"
#include "record/values/rich_text.h"

namespace cursus {

/// A piece of a formatted reference that knows what it shows.
struct ReferencePart
{
    RichText text;
    /// The name of the CSL variable; empty for punctuation and words of the style's.
    QString variable;
    /// Set where the part is one name.
    std::optional<PersonName> name;
};

/// A formatted reference: its parts in the order in which they print.
using Reference = QList<ReferencePart>;

} // namespace cursus
