#pragma once

#include <QString>

namespace cursus {

/// Whether the character is Chinese, Japanese or Korean.
bool isEastAsian(char32_t character);

/// Whether the text ends in a full stop or the like, perhaps inside a closing quotation mark.
bool endsSentence(QStringView text);

} // namespace cursus
