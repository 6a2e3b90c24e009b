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

bool recognises(const QJsonValue &json);

/// Reads a list of CSL items or a single one, and Crossref's records, which resemble them.
Result<Warned<Profile>> read(const QJsonValue &json);

} // namespace cursus::csljson
