#pragma once

#include "base/problem.h"

#include <QJsonValue>

namespace cursus {

/// Parses UTF-8 JSON with Qt's parser, and holds the result to the limits. An error has its line
/// and column. A repeated key is warned about, because Qt drops its earlier value.
Result<Warned<QJsonValue>> parseJson(const QByteArray &utf8);

} // namespace cursus
