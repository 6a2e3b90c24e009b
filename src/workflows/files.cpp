#include "workflows/files.h"

#include "base/limits.h"
#include "base/tr.h"
#include "formats/bundle.h"
#include "native/backup_json.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

namespace cursus {

namespace {

/// `limitFor` is given the file's first bytes.
Result<QByteArray> readWithin(const QString &path, qint64 (*limitFor)(const QByteArray &))
{
    constexpr qint64 bytesTried = 64;
    const QFileInfo info(path);
    if (!info.exists())
        return failure(Tr::tr("there is no such file"), {}, path);
    if (info.isDir())
        return failure(Tr::tr("this is a folder, not a file"), {}, path);

    QFile file(path);
    QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.read(bytesTried) : QByteArray();
    const qint64 limit = limitFor(bytes);
    if (file.isOpen() && file.size() <= limit) {
        bytes.reserve(file.size());
        // A pipe has no size to look at first.
        while (bytes.size() <= limit) {
            const QByteArray piece = file.read(limits::mebibyte);
            if (piece.isEmpty())
                break;
            bytes += piece;
        }
    }
    if (file.error() != QFile::NoError)
        return failure(Tr::tr("the file cannot be read: %1").arg(file.errorString()), {}, path);
    if (std::max<qint64>(bytes.size(), file.size()) > limit)
        return failure(
            Tr::tr("the file is too large: the limit is %1 MiB").arg(limit / limits::mebibyte), {},
            path);
    return bytes;
}

} // namespace

Result<QByteArray> readFile(const QString &path)
{
    return readWithin(path, [](const QByteArray &) { return limits::fileBytes; });
}

Result<QByteArray> readInputFile(const QString &path)
{
    return readWithin(path, [](const QByteArray &start) {
        return isBackupJson(start) || startsAsBundle(start) ? limits::backupBytes
                                                            : limits::fileBytes;
    });
}

Result<> writeFile(const QString &path, const QByteArray &bytes)
{
    const auto refusal = [&](const QString &cause) {
        return failure(Tr::tr("the file cannot be written: %1").arg(cause), {}, path);
    };
    const QFileInfo info(path);
    if (info.isDir())
        return refusal(Tr::tr("it is a folder"));
    if (!info.dir().exists())
        return refusal(Tr::tr("its folder does not exist"));

    // QSaveFile would put a plain file in the place of a device or a pipe.
    if (info.exists() && !info.isFile()) {
        QFile device(path);
        if (!device.open(QIODevice::WriteOnly) || device.write(bytes) != bytes.size()
            || !device.flush())
            return refusal(device.errorString());
        return {};
    }
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush()
        || !file.commit())
        return refusal(file.errorString());
    return {};
}

bool isSameFile(const QString &left, const QString &right)
{
    const QString path = QFileInfo(left).canonicalFilePath();
    return !path.isEmpty() && path == QFileInfo(right).canonicalFilePath();
}

QString wholePathOf(const QString &path)
{
    return QDir::cleanPath(QFileInfo(path).absoluteFilePath());
}

Warnings inFile(Warnings warnings, const QString &path)
{
    for (Problem &warning : warnings)
        warning.file = path;
    return warnings;
}

} // namespace cursus
