#include "native/json_place.h"

#include "base/tr.h"

namespace cursus {
namespace {

QString describe(const QJsonValue &value)
{
    constexpr int longestQuote = 40;
    switch (value.type()) {
    case QJsonValue::Array:
        return Tr::tr("a list");
    case QJsonValue::Object:
        return Tr::tr("this object");
    case QJsonValue::String:
        return Tr::tr("the text “%1”").arg(value.toString().left(longestQuote).simplified());
    default:
        return Tr::tr("the value %1").arg(value.toVariant().toString());
    }
}

} // namespace

JsonPlace JsonPlace::key(QAnyStringView name) const
{
    JsonPlace child(*m_notes);
    child.m_parent = this;
    child.m_key = name;
    return child;
}

JsonPlace JsonPlace::index(qsizetype position) const
{
    JsonPlace child = key({});
    child.m_index = position;
    return child;
}

QString JsonPlace::path() const
{
    if (!m_parent)
        return "$";
    if (m_index >= 0)
        return m_parent->path() + QString("[%1]").arg(m_index);
    return m_parent->path() + u'.' + m_key.toString();
}

void JsonPlace::warn(const QString &cause) const
{
    m_notes->warnings.append({cause, path()});
}

void JsonPlace::warnUnknownKey() const
{
    ++m_notes->losses;
    const QString name = m_key.toString();
    if (!name.startsWith("x-") && !name.startsWith(u'$') && !name.startsWith(u'_'))
        warn(Tr::tr("the key “%1” is unknown, so its value is not used").arg(name));
}

void JsonPlace::warnMisfit(const QJsonValue &value) const
{
    ++m_notes->losses;
    warn(Tr::tr("%1 does not fit here, so it is not used").arg(describe(value)));
}

} // namespace cursus
