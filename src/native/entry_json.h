#pragma once

#include "native/json_place.h"
#include "record/entry.h"

#include <QCborMap>

// An entry's JSON, which follows from its kind's table of fields.

namespace cursus {

QCborMap writeEntry(const Entry &entry);

/// `kind` is for the person and colleagues, whose JSON does not name theirs. An entry of a kind
/// that this version lacks is read as a custom entry, and keeps its kind in JSON.
Entry readEntry(const QJsonObject &json, const JsonPlace &place, const Kind *kind = nullptr);

QJsonObject entrySchema(const Kind &kind, QJsonObject &definitions);

} // namespace cursus
