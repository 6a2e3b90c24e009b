#pragma once

#include "base/limits.h"
#include "base/problem.h"

#include <QMap>

namespace cursus {

/// Reads files from a ZIP in memory, within the limits. Nothing is ever unpacked to disk.
///
/// It goes by the central directory, as PKWARE's APPNOTE says to. KArchive scans the members in
/// turn instead, which misreads some that have a data descriptor and, up to 6.13, never ends on
/// others.
class ZipReader
{
public:
    explicit ZipReader(const QByteArray &bytes, qint64 mostBytes = limits::archiveBytes);

    static bool isZip(const QByteArray &bytes);

    /// Refuses an archive that is damaged or too large, or that holds links or paths with "..".
    Result<> open();
    QStringList paths() const { return m_files.keys(); }
    bool contains(const QString &path) const { return m_files.contains(path); }
    Result<QByteArray> read(const QString &path) const;
    /// Up to this many bytes, unchecked.
    QByteArray startOf(const QString &path, qint64 length) const;

private:
    struct File
    {
        int method = 0;
        quint32 checksum = 0;
        qint64 size = 0;
        qint64 packedSize = 0;
        qint64 headerOffset = 0;
    };

    /// The little-endian number at this offset, or -1 if the archive has none there.
    qint64 numberAt(qint64 offset, int bytes) const;
    qint64 directoryOffset() const;
    File fileAt(qint64 record) const;

    QByteArray m_bytes;
    qint64 m_mostBytes;
    QMap<QString, File> m_files;
};

} // namespace cursus
