#pragma once

#include "compose/document.h"

namespace cursus {

/// CommonMark with GitHub's tables, in UTF-8. The user's own signs are escaped.
QByteArray writeMarkdown(const Document &document);

} // namespace cursus
