#pragma once

#include <QString>

namespace cursus::maths {

/// The TeX that prints these characters in a formula: "\alpha \leq x" for "α≤x". A character that
/// has no command stays as it is.
QString texOfCharacters(const QString &text);

} // namespace cursus::maths
