#include "output/web/web_fonts.h"

#include "layout/fonts.h"

#include <QDataStream>
#include <QDir>
#include <QResource>
#include <QtConcurrentMap>

#include <hb-subset.h>

#include <bitset>
#include <memory>

namespace cursus::web {
namespace {

template <class T>
using Held = std::unique_ptr<T, void (*)(T *)>;

QByteArray bytesOfBlob(hb_blob_t *owned)
{
    const Held<hb_blob_t> blob(owned, hb_blob_destroy);
    unsigned size = 0;
    const char *data = hb_blob_get_data(blob.get(), &size);
    return {data, qsizetype(size)};
}

/// WOFF 1.0: a header, a directory, and each of the font's tables compressed by zlib.
QByteArray woffOf(const QByteArray &font)
{
    constexpr quint32 signature = 0x774f4646;
    constexpr int headerSize = 44;
    constexpr int entrySize = 20;
    // Qt puts the length before what zlib made.
    constexpr qsizetype lengthBytes = 4;
    QDataStream in(font);
    quint32 flavour = 0;
    quint16 count = 0;
    in >> flavour >> count;
    // Three numbers for a binary search follow, which WOFF has no use for.
    in.skipRawData(6);

    const qsizetype start = headerSize + (qsizetype(entrySize) * count);
    QByteArray directory;
    QDataStream entries(&directory, QIODevice::WriteOnly);
    QByteArray tables;
    for (quint16 i = 0; i < count; ++i) {
        quint32 tag = 0;
        quint32 checksum = 0;
        quint32 offset = 0;
        quint32 length = 0;
        in >> tag >> checksum >> offset >> length;
        const QByteArray table = font.mid(offset, length);
        const QByteArray packed = qCompress(table).mid(lengthBytes);
        const QByteArray &stored = packed.size() < table.size() ? packed : table;
        entries << tag << quint32(start + tables.size()) << quint32(stored.size()) << length
                << checksum;
        tables += stored + QByteArray((4 - (stored.size() % 4)) % 4, '\0');
    }
    QByteArray header;
    QDataStream(&header, QIODevice::WriteOnly)
        << signature << flavour << quint32(start + tables.size()) << count << quint16(0)
        << quint32(font.size());
    return header.leftJustified(headerSize, '\0') + directory + tables;
}

QString fontFace(const QString &path, const QString &alias, const QList<char32_t> &characters)
{
    const QByteArray file = QResource(path).uncompressedData();
    const Held<hb_blob_t> blob(hb_blob_create(file.constData(), unsigned(file.size()),
                                              HB_MEMORY_MODE_READONLY, nullptr, nullptr),
                               hb_blob_destroy);
    const Held<hb_face_t> face(hb_face_create(blob.get(), 0), hb_face_destroy);
    const Held<hb_font_t> font(hb_font_create(face.get()), hb_font_destroy);
    constexpr float heaviestRegular = 550;
    const bool isBold = hb_style_get_value(font.get(), HB_STYLE_TAG_WEIGHT) > heaviestRegular;
    const bool isItalic = hb_style_get_value(font.get(), HB_STYLE_TAG_ITALIC) > 0
                          || hb_style_get_value(font.get(), HB_STYLE_TAG_SLANT_ANGLE) != 0;
    // It is rare enough for the browser to make it up.
    if (isBold && isItalic)
        return {};

    const Held<hb_subset_input_t> wanted(hb_subset_input_create_or_fail(), hb_subset_input_destroy);
    for (const char32_t character : characters)
        hb_set_add(hb_subset_input_unicode_set(wanted.get()), character);
    hb_set_add(hb_subset_input_set(wanted.get(), HB_SUBSET_SETS_LAYOUT_FEATURE_TAG),
               HB_TAG('s', 'm', 'c', 'p'));
    // The names with these ids are the licence and its address.
    hb_set_add_range(hb_subset_input_set(wanted.get(), HB_SUBSET_SETS_NAME_ID), 13, 14);
    hb_subset_input_set_flags(wanted.get(), HB_SUBSET_FLAGS_NO_HINTING);
    const Held<hb_face_t> subset(hb_subset_or_fail(face.get(), wanted.get()), hb_face_destroy);
    if (!subset)
        return {};
    return QString("@font-face { font-family: %1; font-weight: %2; font-style: %3; src: "
                   "url(data:font/woff;base64,%4); }\n")
        .arg(alias, isBold ? QString("bold") : QString("normal"),
             isItalic ? QString("italic") : QString("normal"),
             QString::fromLatin1(
                 woffOf(bytesOfBlob(hb_face_reference_blob(subset.get()))).toBase64()));
}

} // namespace

QString fontFaces(const QString &family, const QString &alias, const QString &text)
{
    if (!bundledFamilies().contains(family))
        return {};
    // The built-in fonts have next to nothing beyond the first plane.
    std::bitset<0x10000> isUsed;
    QList<char32_t> characters;
    for (const QChar character : text) {
        if (!isUsed[character.unicode()])
            characters.append(character.unicode());
        isUsed.set(character.unicode());
    }
    const QDir folder(":/fonts/" + family);
    const auto embed = [&](const QString &name) {
        return fontFace(folder.filePath(name), alias, characters);
    };
    return QtConcurrent::blockingMapped(folder.entryList(QDir::Files), embed).join(QString());
}

} // namespace cursus::web
