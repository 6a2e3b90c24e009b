#include "native/entry_json.h"

#include "base/tr.h"
#include "native/value_codecs.h"
#include "record/profile.h"

namespace cursus {
namespace {

/// An origin as it stands in JSON, before the kind gives its imported values their types.
struct OriginForm
{
    QString source;
    QString id;
    QJsonObject imported;
    QJsonObject kept;
    QString file;
};

} // namespace

template <>
struct Shape<OriginForm>
{
    static constexpr auto name = "origin";
    static constexpr std::tuple members{
        Member{"source", &OriginForm::source}, Member{"file", &OriginForm::file},
        Member{"id", &OriginForm::id},         Member{"imported", &OriginForm::imported},
        Member{"kept", &OriginForm::kept},
    };
};

template <>
struct Codec<std::monostate>
{
    static QCborValue write(std::monostate) { return nullptr; }
    static bool read(const QJsonValue &, std::monostate &, const JsonPlace &) { return false; }
    static QJsonObject schema(QJsonObject &) { return schemaOfType("null"); }
};

namespace {

bool namesItsKind(const Kind &kind)
{
    return &kind != &personKind() && &kind != &colleagueKind();
}

void writeFields(const Fields &fields, const Kind &kind, QCborMap &map)
{
    for (const Field &field : kind.fields) {
        if (fields.unknown().contains(field.key))
            map.insert(field.key, nullptr); // Holds the key's place for the JSON that was kept.
        else if (fields.contains(field.key))
            map.insert(field.key, std::visit([](const auto &value) { return toJson(value); },
                                             fields.value(field.key)));
    }
    for (const QString &key : fields.unknown().keys())
        map.insert(key, QCborValue::fromJsonValue(fields.unknown().value(key)));
}

QCborMap writeFields(const Fields &fields, const Kind &kind)
{
    QCborMap map;
    writeFields(fields, kind, map);
    return map;
}

Fields readFields(const QJsonObject &json, const Kind &kind, const JsonPlace &place)
{
    Fields fields;
    QJsonObject unknown;
    const int lossesBefore = place.losses();
    for (auto item = json.begin(); item != json.end(); ++item) {
        const QString key = item.key();
        const int losses = place.losses();
        if (const Field *field = kind.field(key)) {
            Value value = defaultValue(field->type);
            std::visit([&](auto &held) { fromJson(item.value(), held, place.key(key)); }, value);
            fields.set(field->key, value);
        } else {
            place.key(key).warnUnknownKey();
        }
        if (place.losses() != losses)
            unknown.insert(key, item.value());
    }
    fields.setUnknown(unknown);
    place.setLosses(lossesBefore);
    return fields;
}

OriginForm formOf(const Origin &origin, const Kind &kind)
{
    return {origin.source, origin.id, writeFields(origin.imported, kind).toJsonObject(),
            origin.kept, origin.file};
}

/// Values that the entry still has as they came share their memory with it.
Origin originFrom(const OriginForm &form, const Entry &entry)
{
    JsonNotes ignored;
    const Fields read = readFields(form.imported, *entry.kind, JsonPlace(ignored));
    Fields imported;
    for (const auto &[key, value] : read.items())
        imported.set(key, value == entry.fields.value(key) ? entry.fields.value(key) : value);
    imported.setUnknown(read.unknown());
    return {form.source, form.id, imported, form.kept, form.file};
}

const Kind &readKind(const QJsonValue &json, const JsonPlace &place)
{
    if (const Kind *kind = findKind(json.toString().trimmed().toLower()))
        return *kind;
    place.warn(json.isString() ? Tr::tr("the kind “%1” is unknown; this is read as a custom entry")
                                     .arg(json.toString())
                               : Tr::tr("the entry names no kind; it is read as a custom entry"));
    return customKind();
}

/// Reads one of the keys that every entry has. What does not fit goes to `unknown`.
template <class T>
T take(QJsonObject &json, const QString &key, QJsonObject &unknown, const JsonPlace &place)
{
    T value{};
    const int losses = place.losses();
    const QJsonValue taken = json.take(key);
    fromJson(taken, value, place.key(key));
    if (place.losses() != losses)
        unknown.insert(key, taken);
    place.setLosses(losses);
    return value;
}

} // namespace

QCborMap writeEntry(const Entry &entry)
{
    const Kind &kind = *entry.kind;
    QCborMap map;
    if (namesItsKind(kind))
        map.insert(QLatin1StringView("kind"), kind.key);
    writeFields(entry.fields, kind, map);

    const auto add = [&](const char *key, const QCborValue &value) {
        if (!entry.fields.unknown().contains(QLatin1StringView(key)))
            map.insert(QLatin1StringView(key), value);
    };
    QCborMap translations;
    for (const auto &[language, fields] : entry.translations.asKeyValueRange())
        translations.insert(language, writeFields(fields, kind));
    if (!translations.isEmpty())
        add("translations", translations);
    if (!entry.translatedFrom.isEmpty())
        add("translatedFrom", toJson(entry.translatedFrom));
    if (!entry.onlyIn.isEmpty())
        add("onlyIn", toJson(entry.onlyIn));
    if (&kind != &personKind())
        add("id", toJson(entry.id));
    if (entry.edited.isValid())
        add("edited", toJson(entry.edited));
    if (entry.origin != Origin())
        add("origin", toJson(formOf(entry.origin, kind)));
    QCborArray laterOrigins;
    for (const Origin &origin : entry.laterOrigins)
        laterOrigins.append(toJson(formOf(origin, kind)));
    if (!laterOrigins.isEmpty())
        add("laterOrigins", laterOrigins);
    return map;
}

Entry readEntry(const QJsonObject &json, const JsonPlace &place, const Kind *kind)
{
    QJsonObject rest = json;
    QJsonObject unknown;
    if (!kind) {
        const QJsonValue named = rest.take("kind");
        kind = &readKind(named, place);
        if (!named.isUndefined() && named.toString().trimmed().toLower() != kind->key)
            unknown.insert("kind", named);
    }
    Entry entry{.kind = kind};
    entry.id =
        kind == &personKind() ? Profile::personId() : take<EntryId>(rest, "id", unknown, place);
    entry.edited = take<QDateTime>(rest, "edited", unknown, place);

    const auto origin = take<OriginForm>(rest, "origin", unknown, place);
    const auto laterOrigins = take<QList<OriginForm>>(rest, "laterOrigins", unknown, place);
    entry.onlyIn = take<QList<VariantId>>(rest, "onlyIn", unknown, place);
    entry.translatedFrom =
        take<decltype(entry.translatedFrom)>(rest, "translatedFrom", unknown, place);

    const auto translations =
        take<QMap<QString, QJsonObject>>(rest, "translations", unknown, place);
    for (const auto &[language, fields] : translations.asKeyValueRange()) {
        entry.translations.insert(
            language, readFields(fields, *kind, place.key("translations").key(language)));
    }

    entry.fields = readFields(rest, *kind, place);
    for (const QString &key : entry.fields.unknown().keys())
        unknown.insert(key, entry.fields.unknown().value(key));
    entry.fields.setUnknown(unknown);
    entry.origin = originFrom(origin, entry);
    for (const OriginForm &later : laterOrigins)
        entry.laterOrigins.append(originFrom(later, entry));
    return entry;
}

QJsonObject entrySchema(const Kind &kind, QJsonObject &definitions)
{
    return defineSchema(definitions, kind.key + "Entry", [&] {
        QJsonObject properties{
            {"edited", Codec<QDateTime>::schema(definitions)},
            {"origin", Codec<OriginForm>::schema(definitions)},
            {"laterOrigins", Codec<QList<OriginForm>>::schema(definitions)},
            {"onlyIn", Codec<QList<VariantId>>::schema(definitions)},
            {"translatedFrom", Codec<decltype(Entry::translatedFrom)>::schema(definitions)},
            {"translations", Codec<QMap<QString, QJsonObject>>::schema(definitions)},
        };
        if (&kind != &personKind())
            properties.insert("id", Codec<EntryId>::schema(definitions));
        for (const Field &field : kind.fields) {
            QJsonObject schema =
                std::visit([&]<class T>(const T &) { return Codec<T>::schema(definitions); },
                           defaultValue(field.type));
            QJsonArray usual;
            for (const Choice &choice : field.choices)
                usual.append(choice.key);
            if (!usual.isEmpty())
                schema.insert("examples", usual);
            properties.insert(field.key, schema);
        }
        QJsonObject schema{{"type", "object"}};
        if (namesItsKind(kind)) {
            properties.insert("kind", QJsonObject{{"const", kind.key}});
            schema.insert("required", QJsonArray{"kind"});
        }
        schema.insert("properties", properties);
        return schema;
    });
}

} // namespace cursus
