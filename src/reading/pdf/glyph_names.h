#pragma once

#include <QString>

namespace cursus::reading {

/// The text of a glyph that is named as Adobe's Glyph List Specification says: "eacute", "f_i",
/// "uni20AC", "a.sc". Empty for a name that is not known.
QString textOfGlyph(const QString &name);

} // namespace cursus::reading
