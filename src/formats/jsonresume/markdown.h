#pragma once

#include "record/values/rich_text.h"

namespace cursus::jsonresume {

/// Lines with the little Markdown that JSON Resume's themes agree on: `<br>`, `[text](https://…)`
/// and `**bold**`. Any other sign is text.
LongText longTextFromMarkdown(const QString &text);

} // namespace cursus::jsonresume
