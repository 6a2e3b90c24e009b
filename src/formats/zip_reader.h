#pragma once

#include "base/limits.h"
#include "base/problem.h"

#include <KZip>

#include <QBuffer>
#include <QMap>

namespace cursus {

/// Reads files from a ZIP in memory, within the limits. Nothing is ever unpacked to disk.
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
    Result<> index(const KArchiveDirectory &folder, const QString &prefix, int depth);

    QBuffer m_buffer;
    KZip m_zip;
    QMap<QString, const KZipFileEntry *> m_files;
    qint64 m_mostBytes;
    int m_members = 0;
    qint64 m_size = 0;
};

} // namespace cursus
