#pragma once

#include "base/problem.h"
#include "record/profile.h"

namespace cursus::csljson {

constexpr QLatin1StringView formatName("csl-json");

/// The fields that no variable holds without loss, which travel in an item's "custom" object.
constexpr QLatin1StringView ownFieldsKey("cursus");

inline QStringList ownFields()
{
    return {key::type, key::venue, key::venueShort, key::distinction, key::note};
}

/// Inside that object: any other field that would be read back differently, such as a title with a
/// formula. Each has its "value" as native JSON has it, and the words that it is read back "as".
/// The value is taken only if no other program has changed those words.
constexpr QLatin1StringView exactFieldsKey("exact");

bool recognises(const QJsonValue &json);

/// The publication that one item describes.
Fields fieldsOf(const QJsonObject &item);

/// Reads a list of CSL items or a single one, and Crossref's records, which resemble them.
Result<Warned<Profile>> read(const QJsonValue &json);

} // namespace cursus::csljson
