#include "native/native_json.h"

#include "base/limits.h"
#include "base/tr.h"
#include "native/entry_json.h"
#include "native/variant_codec.h"

namespace cursus {

template <>
struct Shape<Asset>
{
    static constexpr auto name = "asset";
    static constexpr std::tuple members{Member{"mediaType", &Asset::mediaType},
                                        Member{"data", &Asset::data}};
};

// The person, the entries and the colleagues are apart, because they need their kinds.
template <>
struct Shape<Profile>
{
    static constexpr auto name = "profile";
    static constexpr std::tuple members{
        Member{"id", &Profile::id},
        Member{"name", &Profile::name},
        Member{"variants", &Profile::variants},
        Member{"dismissedChecks", &Profile::dismissedChecks},
        Member{"declinedImports", &Profile::declinedImports},
        Member{"deletions", &Profile::deletions},
        Member{"assets", &Profile::assets},
    };
};

namespace {

using JsonKey = QLatin1StringView;

Result<> checkVersion(const QJsonValue &format, const QJsonValue &version)
{
    if (!format.isUndefined() && format != "cursus")
        return failure(Tr::tr("the format is not “cursus”"), "$.format");
    if (version.isUndefined())
        return {};
    bool isNumber = false;
    const double number = version.toVariant().toDouble(&isNumber);
    if (!isNumber || number < 1)
        return failure(Tr::tr("the version must be a whole number, 1 or higher"), "$.version");
    if (number > nativeJsonVersion) {
        return failure(Tr::tr("the file is in format version %1, and this Cursus reads up to "
                              "version %2; open it with a newer Cursus")
                           .arg(number)
                           .arg(nativeJsonVersion),
                       "$.version");
    }
    return {};
}

Result<EntryPtr> readOneEntry(const QJsonValue &json, const JsonPlace &place, const Kind *kind)
{
    if (!json.isObject())
        return failure(Tr::tr("this must be an object, in braces"), place.path());
    return share(readEntry(json.toObject(), place, kind));
}

Result<QList<EntryPtr>> readEntries(const QJsonValue &json, const JsonPlace &place,
                                    const Kind *kind)
{
    if (!json.isArray() && !json.isUndefined() && !json.isNull())
        return failure(Tr::tr("this must be a list, in square brackets"), place.path());
    const QJsonArray array = json.toArray();
    if (const auto allowed = limits::checkEntryCount(array.size()); !allowed)
        return failure(allowed.error().cause, place.path());
    QList<EntryPtr> entries;
    for (qsizetype i = 0; i < array.size(); ++i) {
        const auto entry = readOneEntry(array[i], place.index(i), kind);
        if (!entry)
            return std::unexpected(entry.error());
        entries.append(*entry);
    }
    return entries;
}

QCborArray writeEntries(const QList<EntryPtr> &entries)
{
    QCborArray array;
    for (const EntryPtr &entry : entries)
        array.append(writeEntry(*entry));
    return array;
}

} // namespace

bool looksLikeNativeJson(const QJsonValue &json)
{
    if (!json["format"].isUndefined())
        return json["format"] == "cursus";
    return json["person"].isObject() && json["entries"].isArray() && json["basics"].isUndefined();
}

Result<Warned<Profile>> readNativeJson(const QJsonObject &json)
{
    QJsonObject rest = json;
    if (const auto known = checkVersion(rest.take("format"), rest.take("version")); !known)
        return std::unexpected(known.error());

    JsonNotes notes;
    const JsonPlace root(notes);
    const QJsonValue personJson = rest.take("person");
    const auto person = readOneEntry(personJson.isUndefined() ? QJsonObject() : personJson,
                                     root.key("person"), &personKind());
    if (!person)
        return std::unexpected(person.error());
    const auto entries = readEntries(rest.take("entries"), root.key("entries"), nullptr);
    if (!entries)
        return std::unexpected(entries.error());
    const auto colleagues =
        readEntries(rest.take("colleagues"), root.key("colleagues"), &colleagueKind());
    if (!colleagues)
        return std::unexpected(colleagues.error());

    Profile profile{.person = *person, .entries = *entries, .colleagues = *colleagues};
    fromJson(rest, profile, root);
    return Warned{profile, notes.warnings};
}

QCborMap writeNativeJson(const Profile &profile)
{
    QCborMap rest = toJson(profile).toMap();
    QCborMap json{{JsonKey("format"), JsonKey("cursus")}, {JsonKey("version"), nativeJsonVersion}};
    for (const JsonKey key : {JsonKey("id"), JsonKey("name")}) {
        if (rest.contains(key))
            json.insert(key, rest.take(key));
    }
    json.insert(JsonKey("person"), writeEntry(*profile.person));
    json.insert(JsonKey("entries"), writeEntries(profile.entries));
    if (!profile.colleagues.isEmpty())
        json.insert(JsonKey("colleagues"), writeEntries(profile.colleagues));
    for (const auto &[key, value] : std::as_const(rest))
        json.insert(key, value);
    return json;
}

QCborMap nativeJsonSchema()
{
    QJsonObject definitions;
    QJsonArray kinds;
    for (const Kind &kind : entryKinds())
        kinds.append(entrySchema(kind, definitions));

    Codec<Profile>::schema(definitions);
    QJsonObject properties = definitions.take("profile").toObject().value("properties").toObject();
    properties.insert("format", QJsonObject{{"const", "cursus"}});
    properties.insert(
        "version",
        QJsonObject{{"type", "integer"}, {"minimum", 1}, {"maximum", nativeJsonVersion}});
    properties.insert("person", entrySchema(personKind(), definitions));
    properties.insert("entries", schemaOfArray(anyOf(kinds)));
    properties.insert("colleagues", schemaOfArray(entrySchema(colleagueKind(), definitions)));

    return {{JsonKey("$schema"), JsonKey("http://json-schema.org/draft-07/schema#")},
            {JsonKey("title"), JsonKey("Cursus profile")},
            {JsonKey("type"), JsonKey("object")},
            {JsonKey("required"), QCborArray{JsonKey("format"), JsonKey("version")}},
            {JsonKey("properties"), toJson(properties)},
            {JsonKey("definitions"), toJson(definitions)}};
}

} // namespace cursus
