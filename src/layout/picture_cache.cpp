#include "layout/picture_cache.h"

#include "base/limits.h"
#include "base/tr.h"

#include <QBuffer>
#include <QImageReader>

#include <algorithm>

namespace cursus {

Result<QImage> decodePicture(const QByteArray &data)
{
    constexpr int longestSide = 1800;
    QBuffer buffer;
    buffer.setData(data);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    const QSize size = reader.size();
    if (qint64(size.width()) * size.height() > limits::photoPixels) {
        return failure(Tr::tr("the picture is too large: the limit is %1 megapixels")
                           .arg(limits::photoPixels / 1'000'000));
    }
    if (std::max(size.width(), size.height()) > longestSide)
        reader.setScaledSize(
            size.scaled(longestSide, longestSide, Qt::KeepAspectRatio).expandedTo({1, 1}));
    const QImage image = reader.read();
    if (image.isNull())
        return failure(Tr::tr("the picture is damaged, or in a format that Cursus cannot read"));
    return image;
}

QImage PictureCache::image(const std::optional<Asset> &asset)
{
    if (!asset)
        return {};
    const auto findIn = [&](const Decoded &decoded) -> const Result<QImage> * {
        const auto found = std::ranges::find(decoded, asset->data, &Decoded::value_type::first);
        return found == decoded.end() ? nullptr : &found->second;
    };
    if (const Result<QImage> *current = findIn(m_current))
        return current->value_or(QImage());
    const Result<QImage> *earlier = findIn(m_earlier);
    const Result<QImage> image = earlier ? *earlier : decodePicture(asset->data);
    m_current.append({asset->data, image});
    return image.value_or(QImage());
}

Warnings PictureCache::takeWarnings()
{
    m_earlier = std::exchange(m_current, {});
    Warnings warnings;
    for (const auto &[data, image] : std::as_const(m_earlier)) {
        if (!image)
            warnings.append(image.error());
    }
    return warnings;
}

} // namespace cursus
