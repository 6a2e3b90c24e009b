#include "formats/zip_reader.h"

#include "base/tr.h"

#include <KZipFileEntry>
#include <zlib.h>

#include <memory>

namespace cursus {

ZipReader::ZipReader(const QByteArray &bytes, qint64 mostBytes)
    : m_zip(&m_buffer)
    , m_mostBytes(mostBytes)
{
    m_buffer.setData(bytes);
}

bool ZipReader::isZip(const QByteArray &bytes)
{
    return bytes.startsWith("PK\x03\x04") || bytes.startsWith("PK\x05\x06");
}

Result<> ZipReader::open()
{
    if (!m_zip.open(QIODevice::ReadOnly))
        return failure(Tr::tr("the archive is damaged or truncated"));
    return index(*m_zip.directory(), {}, 0);
}

Result<> ZipReader::index(const KArchiveDirectory &folder, const QString &prefix, int depth)
{
    if (depth > limits::nesting)
        return std::unexpected(limits::tooDeep({}));
    for (const QString &name : folder.entries()) {
        const KArchiveEntry *member = folder.entry(name);
        const QString path = prefix + name;
        if (!member || name.split(u'\\').contains("..") || !member->symLinkTarget().isEmpty())
            return failure(Tr::tr("the archive holds a link or a path that leads out of it"), path);
        if (++m_members > limits::archiveMembers) {
            return failure(Tr::tr("the archive has too many members: the limit is %1")
                               .arg(limits::archiveMembers));
        }
        if (const auto *file = dynamic_cast<const KZipFileEntry *>(member)) {
            m_files.insert(path, file);
            m_size += file->size();
        } else if (const auto *inner = dynamic_cast<const KArchiveDirectory *>(member)) {
            if (const auto indexed = index(*inner, path + u'/', depth + 1); !indexed)
                return indexed;
        }
        if (m_size > m_mostBytes) {
            return failure(Tr::tr("the archive unpacks to too much: the limit is %1 MiB")
                               .arg(m_mostBytes / limits::mebibyte));
        }
    }
    return {};
}

QByteArray ZipReader::startOf(const QString &path, qint64 length) const
{
    const KZipFileEntry *file = m_files.value(path);
    const std::unique_ptr<QIODevice> device(file ? file->createDevice() : nullptr);
    return device ? device->read(std::min(length, file->size())) : QByteArray();
}

Result<QByteArray> ZipReader::read(const QString &path) const
{
    const KZipFileEntry *file = m_files.value(path);
    if (!file)
        return failure(Tr::tr("the archive lacks this file"), path);
    // KArchive neither holds a member to its stated size nor checks its sum.
    const std::unique_ptr<QIODevice> device(file->createDevice());
    const QByteArray data = device ? device->read(file->size() + 1) : QByteArray();
    const auto sum = crc32_z(0, reinterpret_cast<const Bytef *>(data.constData()), data.size());
    if (data.size() != file->size() || sum != file->crc32())
        return failure(Tr::tr("the archive is damaged or truncated"), path);
    return data;
}

} // namespace cursus
