#include "native/codec.h"

#include <QDateTime>
#include <QTimeZone>

namespace cursus {

QCborValue Codec<QString>::write(const T &value)
{
    return value;
}

// People write `"volume": 12` as often as `"volume": "12"`.
bool Codec<QString>::read(const QJsonValue &json, T &value, const JsonPlace &)
{
    if (json.isString())
        value = json.toString();
    else if (json.isDouble())
        value = json.toVariant().toString();
    return json.isString() || json.isDouble();
}

QJsonObject Codec<QString>::schema(QJsonObject &)
{
    return {{"type", QJsonArray{"string", "number"}}};
}

QCborValue Codec<bool>::write(const T &value)
{
    return value;
}

bool Codec<bool>::read(const QJsonValue &json, T &value, const JsonPlace &)
{
    value = json.toBool(value);
    return json.isBool();
}

QJsonObject Codec<bool>::schema(QJsonObject &)
{
    return schemaOfType("boolean");
}

QCborValue Codec<int>::write(const T &value)
{
    return value;
}

// Every whole number in a profile is a count or a year.
bool Codec<int>::read(const QJsonValue &json, T &value, const JsonPlace &)
{
    const bool fits = json.toInt(-1) >= 0;
    if (fits)
        value = json.toInt();
    return fits;
}

QJsonObject Codec<int>::schema(QJsonObject &)
{
    return {{"type", "integer"}, {"minimum", 0}};
}

QCborValue Codec<double>::write(const T &value)
{
    return value;
}

bool Codec<double>::read(const QJsonValue &json, T &value, const JsonPlace &)
{
    value = json.toDouble(value);
    return json.isDouble();
}

QJsonObject Codec<double>::schema(QJsonObject &)
{
    return schemaOfType("number");
}

QCborValue Codec<QByteArray>::write(const T &value)
{
    return QString::fromLatin1(value.toBase64());
}

bool Codec<QByteArray>::read(const QJsonValue &json, T &value, const JsonPlace &)
{
    const auto decoded = QByteArray::fromBase64Encoding(json.toString().toLatin1(),
                                                        QByteArray::AbortOnBase64DecodingErrors);
    if (!decoded || !json.isString())
        return false;
    value = *decoded;
    return true;
}

QJsonObject Codec<QByteArray>::schema(QJsonObject &)
{
    return {{"type", "string"}, {"contentEncoding", "base64"}};
}

QCborValue Codec<QDateTime>::write(const T &value)
{
    return value.toUTC().toString(Qt::ISODateWithMs);
}

bool Codec<QDateTime>::read(const QJsonValue &json, T &value, const JsonPlace &)
{
    QDateTime time = QDateTime::fromString(json.toString(), Qt::ISODateWithMs);
    if (!time.isValid())
        return false;
    if (time.timeSpec() == Qt::LocalTime)
        time.setTimeZone(QTimeZone::UTC);
    value = time;
    return true;
}

QJsonObject Codec<QDateTime>::schema(QJsonObject &)
{
    return {{"type", "string"}, {"format", "date-time"}};
}

QCborValue Codec<QJsonObject>::write(const T &value)
{
    return QCborMap::fromJsonObject(value);
}

bool Codec<QJsonObject>::read(const QJsonValue &json, T &value, const JsonPlace &)
{
    value = json.toObject(value);
    return json.isObject();
}

QJsonObject Codec<QJsonObject>::schema(QJsonObject &)
{
    return schemaOfType("object");
}

} // namespace cursus
