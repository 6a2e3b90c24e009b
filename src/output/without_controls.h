#pragma once

#include <QString>

namespace cursus {

/// Drops the characters that no page can show, and that would upset a terminal or an XML reader.
/// Line ends and tabs stay.
inline QString withoutControls(QString text)
{
    text.removeIf([](QChar c) {
        return (c.category() == QChar::Other_Control && c != u'\n' && c != u'\t')
               || c.unicode() >= 0xfffe;
    });
    return text;
}

} // namespace cursus
