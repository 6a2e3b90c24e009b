#pragma once

#include "cite/parts/reference.h"
#include "cite/parts/shortening.h"
#include "record/entry.h"
#include "select/vocabulary.h"

namespace cursus {

/// The built-in style, which abbreviates nothing:
/// "Ila Voss and Teo Marn. Title. *Venue* 12(3), pp. 1–9, 2025. doi:10.5555/1"
Reference formatPlainReference(Fields publication, const Vocabulary &vocabulary,
                               const Shortening &shortening);

} // namespace cursus
