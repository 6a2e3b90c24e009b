#include "formats/zip_reader.h"

#include "base/tr.h"

#include <QDir>

#include <zlib.h>

namespace cursus {
namespace {

// The signatures of ZIP's records, and the offsets of their fields.

struct LocalHeader
{
    static constexpr qint64 signature = 0x04034b50;
    static constexpr qint64 nameLength = 26;
    static constexpr qint64 extraLength = 28;
    static constexpr qint64 name = 30;
};

struct DirectoryRecord
{
    static constexpr qint64 signature = 0x02014b50;
    static constexpr qint64 method = 10;
    static constexpr qint64 checksum = 16;
    static constexpr qint64 packedSize = 20;
    static constexpr qint64 size = 24;
    static constexpr qint64 nameLength = 28;
    static constexpr qint64 extraLength = 30;
    static constexpr qint64 commentLength = 32;
    static constexpr qint64 unixMode = 40;
    static constexpr qint64 headerOffset = 42;
    static constexpr qint64 name = 46;
};

/// It stands directly before the record that ends the archive.
struct Zip64Locator
{
    static constexpr qint64 signature = 0x07064b50;
    static constexpr qint64 endOffset = 8;
    static constexpr qint64 length = 20;
};

/// Where the record that ends the archive, and its ZIP64 form, give the directory's offset.
constexpr qint64 directoryOffsetInEnd = 16;
constexpr qint64 directoryOffsetInZip64End = 48;

/// Stands for a number that is in a ZIP64 field instead.
constexpr qint64 inZip64 = 0xffffffff;

std::unexpected<Problem> damagedArchive(const QString &path = {})
{
    return failure(Tr::tr("the archive is damaged or truncated"), path);
}

QByteArray inflated(QByteArrayView packed, qint64 length)
{
    QByteArray data(length, Qt::Uninitialized);
    z_stream stream{};
    if (inflateInit2(&stream, -MAX_WBITS) != Z_OK)
        return {};
    stream.next_in = reinterpret_cast<Bytef *>(const_cast<char *>(packed.data()));
    stream.avail_in = uInt(packed.size());
    stream.next_out = reinterpret_cast<Bytef *>(data.data());
    stream.avail_out = uInt(length);
    inflate(&stream, Z_FINISH);
    data.truncate(length - stream.avail_out);
    inflateEnd(&stream);
    return data;
}

} // namespace

ZipReader::ZipReader(const QByteArray &bytes, qint64 mostBytes)
    : m_bytes(bytes)
    , m_mostBytes(mostBytes)
{
}

bool ZipReader::isZip(const QByteArray &bytes)
{
    return bytes.startsWith("PK\x03\x04") || bytes.startsWith("PK\x05\x06");
}

qint64 ZipReader::numberAt(qint64 offset, int bytes) const
{
    if (offset < 0 || offset > m_bytes.size() - bytes)
        return -1;
    quint64 number = 0;
    for (int i = bytes - 1; i >= 0; --i)
        number = (number << 8) | uchar(m_bytes[offset + i]);
    // Sums of these must not overflow.
    constexpr quint64 largest = 1ULL << 48;
    return number > largest ? -1 : qint64(number);
}

qint64 ZipReader::directoryOffset() const
{
    const qint64 end = m_bytes.lastIndexOf("PK\x05\x06");
    if (end < 0)
        return -1;
    const qint64 locator = end - Zip64Locator::length;
    if (numberAt(locator, 4) != Zip64Locator::signature)
        return numberAt(end + directoryOffsetInEnd, 4);
    const qint64 zip64End = numberAt(locator + Zip64Locator::endOffset, 8);
    return zip64End < 0 ? -1 : numberAt(zip64End + directoryOffsetInZip64End, 8);
}

ZipReader::File ZipReader::fileAt(qint64 record) const
{
    File file{.method = int(numberAt(record + DirectoryRecord::method, 2)),
              .checksum = quint32(numberAt(record + DirectoryRecord::checksum, 4)),
              .size = numberAt(record + DirectoryRecord::size, 4),
              .packedSize = numberAt(record + DirectoryRecord::packedSize, 4),
              .headerOffset = numberAt(record + DirectoryRecord::headerOffset, 4)};
    // Each extra field begins with two bytes of id and two of length. That of ZIP64 has the
    // numbers that are too large for the record.
    constexpr qint64 zip64Id = 1;
    qint64 extra =
        record + DirectoryRecord::name + numberAt(record + DirectoryRecord::nameLength, 2);
    const qint64 extraEnd = std::min<qint64>(
        extra + numberAt(record + DirectoryRecord::extraLength, 2), m_bytes.size());
    while (extra + 4 <= extraEnd && numberAt(extra, 2) != zip64Id)
        extra += 4 + numberAt(extra + 2, 2);
    qint64 next = extra + 4;
    for (qint64 *number : {&file.size, &file.packedSize, &file.headerOffset}) {
        if (*number == inZip64) {
            *number = next + 8 <= extraEnd ? numberAt(next, 8) : -1;
            next += 8;
        }
    }
    return file;
}

Result<> ZipReader::open()
{
    constexpr qint64 typeBits = 0170000;
    constexpr qint64 linkType = 0120000;
    qint64 record = directoryOffset();
    qint64 size = 0;
    for (int members = 1; numberAt(record, 4) == DirectoryRecord::signature; ++members) {
        const qint64 nameLength = numberAt(record + DirectoryRecord::nameLength, 2);
        const File file = fileAt(record);
        if (record + DirectoryRecord::name + nameLength > m_bytes.size() || file.size < 0
            || file.packedSize < 0)
            return damagedArchive();
        const QString path =
            QString::fromUtf8(m_bytes.mid(record + DirectoryRecord::name, nameLength))
                .replace(u'\\', u'/');
        if (path.split(u'/').contains("..")
            || (numberAt(record + DirectoryRecord::unixMode, 2) & typeBits) == linkType)
            return failure(Tr::tr("the archive holds a link or a path that leads out of it"), path);
        if (members > limits::archiveMembers) {
            return failure(Tr::tr("the archive has too many files: the limit is %1")
                               .arg(limits::archiveMembers));
        }
        size += file.size;
        if (size > m_mostBytes) {
            return failure(Tr::tr("the archive unpacks to too much: the limit is %1 MiB")
                               .arg(m_mostBytes / limits::mebibyte));
        }
        if (!path.endsWith(u'/'))
            m_files.insert(QDir::cleanPath(path.section(u'/', 0, -1, QString::SectionSkipEmpty)),
                           file);
        record += DirectoryRecord::name + nameLength
                  + numberAt(record + DirectoryRecord::extraLength, 2)
                  + numberAt(record + DirectoryRecord::commentLength, 2);
    }
    // What follows the directory is one of the records that end an archive.
    constexpr qint64 startOfSignature = 0x4b50;
    return numberAt(record, 2) == startOfSignature ? Result<>() : damagedArchive();
}

QByteArray ZipReader::startOf(const QString &path, qint64 length) const
{
    const File file = m_files.value(path, {.headerOffset = -1});
    const qint64 header = file.headerOffset;
    if (numberAt(header, 4) != LocalHeader::signature)
        return {};
    const qint64 start = header + LocalHeader::name + numberAt(header + LocalHeader::nameLength, 2)
                         + numberAt(header + LocalHeader::extraLength, 2);
    const QByteArrayView packed = QByteArrayView(m_bytes).mid(start, file.packedSize);
    length = std::min(length, file.size);
    return file.method == Z_DEFLATED ? inflated(packed, length) : packed.left(length).toByteArray();
}

Result<QByteArray> ZipReader::read(const QString &path) const
{
    if (!contains(path))
        return failure(Tr::tr("the archive lacks this file"), path);
    const File file = m_files.value(path);
    if (file.method != 0 && file.method != Z_DEFLATED)
        return failure(Tr::tr("the archive is packed in an unusual way. Unpack it, and pack it "
                              "again as a plain ZIP"),
                       path);
    const QByteArray data = startOf(path, file.size);
    const auto sum = crc32_z(0, reinterpret_cast<const Bytef *>(data.constData()), data.size());
    if (data.size() != file.size || sum != file.checksum)
        return damagedArchive(path);
    return data;
}

} // namespace cursus
