#pragma once

#include "maths/node.h"

// Unicode's mathematical alphabets.

namespace cursus::maths {

/// "ℝ" for a double-struck "R". A character that the alphabet lacks stays as it is.
QString inAlphabet(const QString &letter, Alphabet alphabet);

/// The plain letter of "ℝ" and its alphabet. Any other character is itself, and upright.
std::pair<QString, Alphabet> splitAlphabet(const QString &character);

/// How TeX sets a character of which nothing else is said: Latin letters and small Greek ones lean.
Alphabet usualAlphabetOf(const QString &character);

} // namespace cursus::maths
