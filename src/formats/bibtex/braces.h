#pragma once

#include <QChar>

namespace cursus::bibtex {

/// By how much a character changes the depth of braces: 1, -1 or 0.
inline int depthChangeOf(QChar character)
{
    if (character == u'{')
        return 1;
    return character == u'}' ? -1 : 0;
}

} // namespace cursus::bibtex
