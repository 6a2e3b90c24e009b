#pragma once

#include "select/left_out.h"

namespace cursus {

// Rules, and what they leave out, in plain words.

/// "Peer-reviewed journal articles of the last 5 years where I am first author"
QString describe(const Section &section);

/// "Outside the section’s years"
QString describe(const LeftOut &left);

} // namespace cursus
