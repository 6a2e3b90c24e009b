#pragma once

#include <QRegularExpression>

namespace cursus::reading {

// The text reader is mostly patterns, all of which know every script's letters.

inline QRegularExpression exactCase(const QString &pattern)
{
    return QRegularExpression(pattern, QRegularExpression::UseUnicodePropertiesOption);
}

inline QRegularExpression anyCase(const QString &pattern)
{
    return QRegularExpression(pattern, QRegularExpression::UseUnicodePropertiesOption
                                           | QRegularExpression::CaseInsensitiveOption);
}

} // namespace cursus::reading
