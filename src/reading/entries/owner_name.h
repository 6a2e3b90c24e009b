#pragma once

#include "reading/text/line.h"
#include "record/values/typed_names.h"

namespace cursus::reading {

/// "Curriculum Vitae" and its likes.
bool isDocumentTitle(const QString &text);

/// A design with a sidebar may have the name, in its largest letters, after the first headings.
Lines withOwnerNameFirst(Lines lines);

/// Finds the owner's name in a CV's header and takes it out. The lines are then unwrapped, and
/// begin with what followed the name, which says more of the person than what stood above it.
std::optional<TitledName> takeOwnerName(Lines &lines);

} // namespace cursus::reading
