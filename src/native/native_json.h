#pragma once

#include "base/problem.h"
#include "record/profile.h"

#include <QCborMap>

// Cursus's own JSON, which holds a whole profile without loss.

namespace cursus {

constexpr int nativeJsonVersion = 2;

/// True if the JSON says that it is native, or has the keys that only native JSON has.
bool looksLikeNativeJson(const QJsonValue &json);

/// Leaves missing ids missing: pass a profile from outside through completeProfile().
Result<Warned<Profile>> readNativeJson(const QJsonObject &json);

/// Equal profiles give equal JSON, in one order.
QCborMap writeNativeJson(const Profile &profile);

/// The JSON Schema that ships as resources/cursus.schema.json.
QCborMap nativeJsonSchema();

} // namespace cursus
