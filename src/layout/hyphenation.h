#pragma once

#include "record/values/rich_text.h"

namespace cursus {

/// Adds a soft hyphen wherever the language's patterns allow a break. Links, code and capitalised
/// words, which may be names, stay whole, but for long German nouns. A language without patterns
/// changes nothing.
RichText withSoftHyphens(const RichText &text, const QString &language);

} // namespace cursus
