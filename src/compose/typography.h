#pragma once

#include "select/vocabulary.h"

namespace cursus {

/// Curls quotation marks as the language does, and sets dashes between words and in ranges.
/// Code, addresses and formulas stay as they were typed.
RichText withFineTypography(const RichText &text, const Vocabulary &words);

} // namespace cursus
