#pragma once

#include "layout/theme.h"

namespace cursus::web {

/// The style sheets of resources/web that are named, in the theme's colours, and the theme's fonts
/// with the characters that `body` uses.
QString cssOf(const Theme &theme, const QStringList &styleSheets, const QString &body);

} // namespace cursus::web
