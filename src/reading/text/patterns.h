#pragma once

#include <QRegularExpression>

namespace cursus::reading {

// Regular expressions in which "\w" and "\b" know the letters of every script.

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
