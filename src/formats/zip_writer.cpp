#include "formats/zip_writer.h"

#include <KZip>
#include <QBuffer>

#include <algorithm>

namespace cursus {

QDateTime zipFileTime()
{
    return QDateTime(QDate(2000, 1, 1), QTime(12, 0));
}

Result<QByteArray> writeZip(const QList<std::pair<QString, QByteArray>> &files)
{
    QBuffer buffer;
    KZip zip(&buffer);
    zip.setExtraField(KZip::NoExtraField);
    const QDateTime time = zipFileTime();
    const auto write = [&](const std::pair<QString, QByteArray> &file) {
        return zip.writeFile(file.first, file.second, zipFileMode, {}, {}, time, time, time);
    };
    if (!zip.open(QIODevice::WriteOnly) || !std::ranges::all_of(files, write) || !zip.close())
        return failure(zip.errorString());
    return buffer.data();
}

} // namespace cursus
