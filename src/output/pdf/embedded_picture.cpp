#include "output/pdf/embedded_picture.h"

#include <QBuffer>

namespace cursus::pdf {
namespace {

/// The rows of pixels, without the padding that Qt puts after each.
QByteArray samplesOf(const QImage &image)
{
    QByteArray samples;
    for (int y = 0; y < image.height(); ++y)
        samples.append(reinterpret_cast<const char *>(image.constScanLine(y)),
                       qsizetype(image.width()) * image.depth() / 8);
    return samples;
}

/// Empty if Qt has no plugin for JPEG.
QByteArray jpegOf(const QImage &image)
{
    constexpr int quality = 94;
    // A new image of the same pixels has none of the file's comments.
    const QImage pixels(image.constBits(), image.width(), image.height(), image.bytesPerLine(),
                        image.format());
    QBuffer buffer;
    return pixels.save(&buffer, "JPEG", quality) ? buffer.data() : QByteArray();
}

} // namespace

ObjectId addPicture(File &file, const Picture &picture)
{
    const QImage image = picture.image.convertToFormat(QImage::Format_ARGB32);
    const std::string common =
        std::format("/Type/XObject/Subtype/Image/Width {}/Height {}/BitsPerComponent 8",
                    image.width(), image.height());
    std::string entries = common + "/ColorSpace/DeviceRGB";
    const QByteArray alpha = samplesOf(image.convertToFormat(QImage::Format_Alpha8));
    if (alpha.count('\xff') < alpha.size())
        entries += std::format("/SMask {}",
                               file.add(compressed(common + "/ColorSpace/DeviceGray", alpha)));

    const QImage colours = image.convertToFormat(QImage::Format_RGB888);
    const QByteArray jpeg = picture.isDrawing ? QByteArray() : jpegOf(colours);
    return file.add(jpeg.isEmpty() ? compressed(entries, samplesOf(colours))
                                   : Stream{entries + "/Filter/DCTDecode", jpeg});
}

} // namespace cursus::pdf
