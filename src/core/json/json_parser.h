#pragma once

#include "core/problem.h"

#include <QJsonValue>

namespace cursus {

/// Parses UTF-8 JSON within the limits. Unlike QJsonDocument alone, it gives the line and column
/// of an error, and warns when a repeated key hides a value.
Result<Warned<QJsonValue>> parseJson(const QByteArray &utf8);

} // namespace cursus
