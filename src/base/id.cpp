#include "base/id.h"

#include <QCryptographicHash>
#include <QUuid>

namespace cursus {

QString randomIdText()
{
    return QUuid::createUuid().toString(QUuid::Id128);
}

QString derivedIdText(const QStringList &content)
{
    constexpr QChar unitSeparator(0x1f);
    const QByteArray bytes = content.join(unitSeparator).toUtf8();
    return QString::fromLatin1(
        QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).first(16).toHex());
}

} // namespace cursus
