#pragma once

#include "cite/csl/locale.h"
#include "cite/csl/style.h"
#include "cite/parts/reference.h"
#include "record/entry.h"
#include "select/vocabulary.h"

namespace cursus {

/// A reference in a CSL style, bent to what a CV needs. Empty where the style would misrepresent
/// the work, or has nothing to say on its type.
Reference formatForCv(const Fields &publication, const csl::Style &style, const csl::Locale &locale,
                      const Vocabulary &vocabulary, std::optional<int> maxAuthors);

} // namespace cursus
