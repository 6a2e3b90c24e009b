#pragma once

#include "base/id.h"
#include "native/json_place.h"

#include <QCborArray>
#include <QCborMap>
#include <QJsonArray>
#include <QJsonObject>
#include <QMap>

#include <optional>
#include <tuple>

// One description of a type gives its JSON reader, its writer and its schema, so that the three
// cannot drift apart. Describe a struct with Shape, an enum with EnumKeys, and anything that has
// a short form with a Codec of its own.

namespace cursus {

/// A specialisation has three static functions:
///   QCborValue write(const T &)
///   bool read(const QJsonValue &, T &, const JsonPlace &), false if the value has another type
///   QJsonObject schema(QJsonObject &definitions)
template <class T>
struct Codec;

/// A specialisation has a `name` for the schema and a tuple of Member, `members`.
/// If T has a QJsonObject `unknown`, that keeps what the members cannot.
template <class T>
struct Shape;

/// A specialisation has an array `keys`, in the order of the enum's values.
template <class T>
struct EnumKeys;

/// One member of a struct, under its key in JSON.
template <class Owner, class T>
struct Member
{
    using Type = T;
    const char *key;
    T Owner::*pointer;
};

template <class T>
QCborValue toJson(const T &value)
{
    return Codec<T>::write(value);
}

/// Leaves `value` as it is for null, and, with a warning, for JSON of another type.
template <class T>
bool fromJson(const QJsonValue &json, T &value, const JsonPlace &place)
{
    if (json.isNull() || json.isUndefined())
        return false;
    if (Codec<T>::read(json, value, place))
        return true;
    place.warnMisfit(json);
    return false;
}

inline QJsonObject schemaOfType(const char *type)
{
    return {{"type", QLatin1StringView(type)}};
}

inline QJsonObject schemaOfArray(const QJsonObject &item)
{
    return {{"type", "array"}, {"items", item}};
}

inline QJsonObject anyOf(const QJsonArray &schemas)
{
    return {{"anyOf", schemas}};
}

/// Adds a named schema once, even if making it needs itself, and returns a reference to it.
template <class Make>
QJsonObject defineSchema(QJsonObject &definitions, const QString &name, Make make)
{
    if (!definitions.contains(name)) {
        definitions.insert(name, true);
        const QJsonObject schema = make();
        definitions.insert(name, schema);
    }
    return {{"$ref", QString("#/definitions/" + name)}};
}

/// Declares a Codec whose functions stand in a source file.
#define CURSUS_DECLARE_CODEC(Type)                                                                 \
    template <>                                                                                    \
    struct Codec<Type>                                                                             \
    {                                                                                              \
        using T = Type;                                                                            \
        static QCborValue write(const T &value);                                                   \
        static bool read(const QJsonValue &json, T &value, const JsonPlace &place);                \
        static QJsonObject schema(QJsonObject &definitions);                                       \
    }

CURSUS_DECLARE_CODEC(QString);
CURSUS_DECLARE_CODEC(bool);
CURSUS_DECLARE_CODEC(int);
CURSUS_DECLARE_CODEC(double);
CURSUS_DECLARE_CODEC(QByteArray);
CURSUS_DECLARE_CODEC(QDateTime);
CURSUS_DECLARE_CODEC(QJsonObject);

template <class Tag>
struct Codec<Id<Tag>>
{
    static QCborValue write(const Id<Tag> &id) { return id.toString(); }

    static bool read(const QJsonValue &json, Id<Tag> &id, const JsonPlace &place)
    {
        QString text;
        const bool isText = Codec<QString>::read(json, text, place);
        id = Id<Tag>(text);
        return isText;
    }

    static QJsonObject schema(QJsonObject &) { return schemaOfType("string"); }
};

template <class T>
struct Codec<std::optional<T>> : Codec<T>
{
    static QCborValue write(const std::optional<T> &value)
    {
        return value ? toJson(*value) : QCborValue(nullptr);
    }

    static bool read(const QJsonValue &json, std::optional<T> &value, const JsonPlace &place)
    {
        T held{};
        const bool fits = Codec<T>::read(json, held, place);
        if (fits)
            value = held;
        return fits;
    }
};

/// A list of one may be written as that one.
template <class T>
struct Codec<QList<T>>
{
    static QCborValue write(const QList<T> &items)
    {
        QCborArray array;
        for (const T &item : items)
            array.append(toJson(item));
        return array;
    }

    static bool read(const QJsonValue &json, QList<T> &items, const JsonPlace &place)
    {
        const QJsonArray array = json.isArray() ? json.toArray() : QJsonArray{json};
        items.clear();
        for (qsizetype i = 0; i < array.size(); ++i) {
            T item{};
            if (fromJson(array[i], item, json.isArray() ? place.index(i) : place))
                items.append(std::move(item));
        }
        return true;
    }

    static QJsonObject schema(QJsonObject &definitions)
    {
        const QJsonObject item = Codec<T>::schema(definitions);
        return anyOf({schemaOfArray(item), item});
    }
};

template <class Key, class T>
struct Codec<QMap<Key, T>>
{
    static QCborValue write(const QMap<Key, T> &items)
    {
        // Appending to a QCborMap searches it first; a sorted QJsonObject does not take as long.
        QJsonObject object;
        for (const auto &[key, item] : items.asKeyValueRange())
            object.insert(toJson(key).toString(), toJson(item).toJsonValue());
        return QCborMap::fromJsonObject(object);
    }

    static bool read(const QJsonValue &json, QMap<Key, T> &items, const JsonPlace &place)
    {
        const QJsonObject object = json.toObject();
        for (const QString &key : object.keys()) {
            T item{};
            if (fromJson(object[key], item, place.key(key)))
                items.insert(Key(key), item);
        }
        return json.isObject();
    }

    static QJsonObject schema(QJsonObject &definitions)
    {
        return {{"type", "object"}, {"additionalProperties", Codec<T>::schema(definitions)}};
    }
};

template <class T>
    requires std::is_enum_v<T>
struct Codec<T>
{
    static QCborValue write(T value) { return QLatin1StringView(EnumKeys<T>::keys[int(value)]); }

    static bool read(const QJsonValue &json, T &value, const JsonPlace &)
    {
        for (int i = 0; i < std::ssize(EnumKeys<T>::keys); ++i) {
            if (json.toString() == QLatin1StringView(EnumKeys<T>::keys[i])) {
                value = T(i);
                return true;
            }
        }
        return false;
    }

    static QJsonObject schema(QJsonObject &)
    {
        QJsonArray keys;
        for (const char *key : EnumKeys<T>::keys)
            keys.append(QLatin1StringView(key));
        return {{"enum", keys}};
    }
};

/// A struct as an object of the members that are not at their default.
template <class T>
struct ObjectCodec
{
    static constexpr bool keepsUnknown = requires(T value) { value.unknown; };

    static void forEachMember(auto visit)
    {
        std::apply([&](const auto &...member) { (visit(member), ...); }, Shape<T>::members);
    }

    static QCborValue write(const T &value)
    {
        // GCC misses the use inside the generic lambda if T is a literal type.
        [[maybe_unused]] static const T defaults{};
        QJsonObject unknown;
        if constexpr (keepsUnknown)
            unknown = value.unknown;
        QCborMap map;
        forEachMember([&](const auto &member) {
            const QLatin1StringView key(member.key);
            const auto &held = value.*member.pointer;
            const QJsonValue kept = unknown.take(key);
            if (!kept.isUndefined() && stillSays(kept, held, defaults.*member.pointer))
                map.insert(key, QCborValue::fromJsonValue(kept));
            else if (held != defaults.*member.pointer)
                map.insert(key, toJson(held));
        });
        for (const QString &key : unknown.keys())
            map.insert(key, QCborValue::fromJsonValue(unknown.value(key)));
        return map;
    }

    static bool read(const QJsonValue &json, T &value, const JsonPlace &place)
    {
        if (!json.isObject())
            return false;
        const QJsonObject object = json.toObject();
        const int lossesBefore = place.losses();
        QJsonObject unknown;
        for (auto item = object.begin(); item != object.end(); ++item) {
            const QString key = item.key();
            const int losses = place.losses();
            bool isKnown = false;
            forEachMember([&](const auto &member) {
                if (key == QLatin1StringView(member.key)) {
                    isKnown = true;
                    fromJson(item.value(), value.*member.pointer, place.key(key));
                }
            });
            if (!isKnown)
                place.key(key).warnUnknownKey();
            if (place.losses() != losses)
                unknown.insert(key, item.value());
        }
        if constexpr (keepsUnknown) {
            value.unknown = unknown;
            place.setLosses(lossesBefore);
        }
        return true;
    }

    static QJsonObject schema(QJsonObject &definitions)
    {
        return defineSchema(definitions, QLatin1StringView(Shape<T>::name), [&] {
            QJsonObject properties;
            forEachMember([&]<class M>(const M &member) {
                properties.insert(QLatin1StringView(member.key),
                                  Codec<typename M::Type>::schema(definitions));
            });
            return QJsonObject{{"type", "object"}, {"properties", properties}};
        });
    }

private:
    /// Kept JSON stands in for a member only until the member is changed.
    template <class Held>
    static bool stillSays(const QJsonValue &kept, const Held &held, Held reread)
    {
        JsonNotes ignored;
        fromJson(kept, reread, JsonPlace(ignored));
        return reread == held;
    }
};

template <class T>
    requires requires { Shape<T>::members; }
struct Codec<T> : ObjectCodec<T>
{
};

} // namespace cursus
