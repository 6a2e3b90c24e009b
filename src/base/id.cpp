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
    const QByteArray bytes = content.join(u'\x1f').toUtf8();
    return QString::fromLatin1(
        QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).first(16).toHex());
}

} // namespace cursus
