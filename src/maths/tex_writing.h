#pragma once

#include <QString>

namespace cursus::maths {

/// The TeX that prints these characters in a formula: "\alpha \leq x" for "α≤x". A character that
/// has no command stays as it is.
QString texOfCharacters(const QString &text);

/// In the alphabet that MathML and Word call "bold", "double-struck" and so on.
QString inVariant(const QString &tex, const QString &variant);

} // namespace cursus::maths
