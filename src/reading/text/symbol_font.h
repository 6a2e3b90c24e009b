#pragma once

#include <QString>

namespace cursus::reading {

/// What a code of Adobe's Symbol font means, which Word files and PDFs use for Greek and for signs.
/// Empty for the pieces of large brackets.
QString symbolFontText(uint code);

} // namespace cursus::reading
