#include "formats/jsonresume/loose_object.h"

#include "formats/jsonresume/mapping.h"

namespace cursus::jsonresume {
namespace {

QString plainKey(const QString &key)
{
    QString plain = key.toLower();
    return plain.removeIf([](QChar c) { return c == u'_' || c == u'-' || c.isSpace(); });
}

} // namespace

LooseObject::LooseObject(const QJsonObject &object)
    : m_rest(object)
{
    for (const QString &key : object.keys()) {
        if (!key.startsWith(u'_'))
            m_spellings.insert(plainKey(key), key);
    }
}

bool LooseObject::contains(const QString &key) const
{
    return m_spellings.contains(plainKey(key));
}

QJsonValue LooseObject::take(const QString &key)
{
    if (!contains(key))
        return QJsonValue::Undefined;
    const QString spelling = m_spellings.take(plainKey(key));
    return m_rest.take(m_rest.contains(key) ? key : spelling);
}

QJsonValue LooseObject::takeFirst(const QStringList &keys)
{
    for (const QString &key : keys) {
        if (const QJsonValue value = take(key); !flatten(value).isEmpty())
            return value;
    }
    return QJsonValue::Undefined;
}

} // namespace cursus::jsonresume
