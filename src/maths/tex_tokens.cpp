#include "maths/tex_tokens.h"

namespace cursus::maths {
namespace {

/// Where the text first has `close` outside any braces; the text's size if nowhere.
qsizetype indexOutsideBraces(QStringView text, QChar close)
{
    qsizetype depth = 0;
    for (qsizetype i = 0; i < text.size(); ++i) {
        if (text[i] == close && depth == 0)
            return i;
        if (text[i] == u'\\')
            ++i;
        else if (text[i] == u'{')
            ++depth;
        else if (text[i] == u'}')
            --depth;
    }
    return text.size();
}

QStringView takeEnclosed(QStringView &rest, QChar close)
{
    const QStringView content = rest.sliced(1, indexOutsideBraces(rest.sliced(1), close));
    rest = rest.mid(content.size() + 2);
    return content;
}

} // namespace

bool isAsciiLetter(QChar character)
{
    return character.unicode() < 0x80 && character.isLetter();
}

QStringView commandAt(QStringView text)
{
    if (!text.startsWith(u'\\') || text.size() < 2)
        return {};
    qsizetype end = text[1].isHighSurrogate() ? 3 : 2;
    while (isAsciiLetter(text[1]) && end < text.size() && isAsciiLetter(text[end]))
        ++end;
    return text.mid(1, end - 1);
}

QStringView takeArgument(QStringView &rest)
{
    while (!rest.isEmpty() && rest.front().isSpace())
        rest = rest.sliced(1);
    if (rest.isEmpty())
        return {};
    if (rest.front() == u'{')
        return takeEnclosed(rest, u'}');
    const QStringView token =
        rest.left(rest.front().isHighSurrogate() ? 2 : 1 + commandAt(rest).size());
    rest = rest.sliced(token.size());
    return token;
}

QStringView takeOption(QStringView &rest)
{
    return rest.startsWith(u'[') ? takeEnclosed(rest, u']') : QStringView();
}

} // namespace cursus::maths
