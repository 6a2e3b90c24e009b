#include "base/writing.h"

namespace cursus {

bool isEastAsian(char32_t character)
{
    const QChar::Script script = QChar::script(character);
    return script == QChar::Script_Han || script == QChar::Script_Hiragana
           || script == QChar::Script_Katakana || script == QChar::Script_Hangul;
}

bool endsSentence(QStringView text)
{
    if (text.endsWith(u'”'))
        text.chop(1);
    return !text.isEmpty() && QStringView(u".?!。？！").contains(text.back());
}

} // namespace cursus
