#pragma once

#include "cite/csl/locale.h"
#include "cite/parts/reference.h"
#include "record/publication/csl_item.h"

namespace cursus::csl {

/// A whole bibliography as the style has it: sorted, numbered, with "2020a" and "2020b" where
/// citations would be alike, and with the style's dash for repeated authors.
QList<Reference> bibliographyOf(const QList<CslItem> &items, const Style &style,
                                const Locale &locale);

} // namespace cursus::csl
