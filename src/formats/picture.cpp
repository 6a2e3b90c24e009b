#include "formats/picture.h"

#include "base/limits.h"

#include <QFileInfo>

namespace cursus {

std::optional<Asset> pictureAt(const QString &address, const std::optional<QDir> &folder)
{
    if (address.startsWith("data:"))
        return Asset::picture(QByteArray::fromBase64(address.section(u',', 1).toLatin1()));
    // An absolute path could name a network share, which even a look at it would open.
    if (!folder || address.contains(u':') || address.startsWith(u'/') || address.startsWith(u'\\'))
        return std::nullopt;

    const QFileInfo info(folder->filePath(address));
    QFile file(info.canonicalFilePath());
    if (!info.isFile() || !file.fileName().startsWith(folder->canonicalPath() + u'/')
        || info.size() > limits::fileBytes || !file.open(QIODevice::ReadOnly)) {
        return std::nullopt;
    }
    return Asset::picture(file.readAll());
}

} // namespace cursus
