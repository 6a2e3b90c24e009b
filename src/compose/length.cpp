#include "compose/length.h"

#include "base/tr.h"
#include "base/writing.h"

#include <cmath>

namespace cursus {

void Length::add(const QString &text)
{
    bool isInWord = false;
    for (const char32_t character : text.toUcs4()) {
        const bool isAlone =
            isEastAsian(character) && QChar::script(character) != QChar::Script_Hangul;
        const bool isSpace = QChar::isSpace(character);
        if (isAlone || (!isSpace && !isInWord))
            ++words;
        isInWord = !isSpace && !isAlone;
        ++characters;
    }
}

QStringList Length::overruns() const
{
    constexpr double rounding = 0.001;
    QStringList sentences;
    if (limits.pages && pages > *limits.pages + rounding)
        sentences.append(Tr::tr("“%1” takes %2 pages, and its limit is %3.")
                             .arg(title, QString::number(std::ceil(pages * 10) / 10),
                                  QString::number(limits.pages.value_or(0))));
    if (limits.words && words > *limits.words)
        sentences.append(Tr::tr("“%1” has %2 words, and its limit is %3.")
                             .arg(title, QString::number(words), QString::number(*limits.words)));
    if (limits.characters && characters > *limits.characters)
        sentences.append(
            Tr::tr("“%1” has %2 characters, and its limit is %3.")
                .arg(title, QString::number(characters), QString::number(*limits.characters)));
    return sentences;
}

} // namespace cursus
