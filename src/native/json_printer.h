#pragma once

#include <QCborValue>

namespace cursus {

/// Prints JSON for people to read and diff: indented, with short objects and lists on one line.
/// It takes CBOR values because their maps, unlike QJsonObject, keep the order of their keys.
QByteArray printJson(const QCborValue &value);

/// A value as printJson() has it at this depth of nesting, without a line end.
QByteArray printNestedJson(const QCborValue &value, int depth);

} // namespace cursus
