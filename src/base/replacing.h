#pragma once

#include <QRegularExpression>

#include <functional>

namespace cursus {

/// Replaces each match in one pass, so that no replacement is read again.
QString
withEachReplaced(const QString &text, const QRegularExpression &pattern,
                 const std::function<QString(const QRegularExpressionMatch &)> &replacement);

} // namespace cursus
