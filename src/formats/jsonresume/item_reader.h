#pragma once

#include "formats/jsonresume/loose_object.h"
#include "formats/jsonresume/mapping.h"
#include "native/json_place.h"
#include "record/entry.h"

namespace cursus::jsonresume {

/// Reads one item of a list.
Entry readItem(const QJsonValue &json, const List &list, const QStringList &ownKeys,
               const JsonPlace &place);

/// Reads the keys that JSON Resume does not define. One named like a field fills that field, one of
/// `ownKeys` becomes a field of the entry's own, and the rest, which does not print, is returned.
QJsonObject readExtraKeys(LooseObject &item, Entry &entry, const QStringList &ownKeys);

/// True for keys such as "icon" and "x-order", whose values are for a tool and not for a reader.
bool isBookkeeping(const QString &key, const QJsonValue &value);

/// A list's items, or the value itself where a list of one was written without brackets.
QJsonArray itemsOf(const QJsonValue &json);

LongText paragraphsOf(const QJsonValue &json);

} // namespace cursus::jsonresume
