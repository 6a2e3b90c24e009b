#pragma once

#include "cite/citation_style.h"

namespace cursus {

/// The built-in style, which shortens nothing:
/// "Ila Voss and Teo Marn. Title. *Venue* 12(3), pp. 1–9, 2025. doi:10.5555/1"
Reference formatPlainReference(const Fields &publication, const Vocabulary &vocabulary);

} // namespace cursus
