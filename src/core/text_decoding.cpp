#include "core/text_decoding.h"

#include "core/tr.h"

#include <QStringDecoder>

#include <algorithm>

namespace cursus {
namespace {

std::optional<QStringConverter::Encoding> wideEncoding(QByteArrayView bytes)
{
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return marked == QStringConverter::Utf8 ? std::nullopt : marked;

    // Without a mark, UTF-16 shows by the zero half of each ASCII character.
    const QByteArrayView head = bytes.first(std::min<qsizetype>(bytes.size(), 512) / 2 * 2);
    qsizetype zeros[2] = {};
    for (qsizetype i = 0; i < head.size(); ++i)
        zeros[i % 2] += head[i] == 0 ? 1 : 0;
    if (zeros[1] > head.size() / 4 && zeros[1] > 8 * zeros[0])
        return QStringConverter::Utf16LE;
    if (zeros[0] > head.size() / 4 && zeros[0] > 8 * zeros[1])
        return QStringConverter::Utf16BE;
    return std::nullopt;
}

// QStringDecoder knows this encoding only where Qt is built with ICU.
QString fromWindows1252(const QByteArray &bytes)
{
    static constexpr QStringView from0x80 = u"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";
    QString text = QString::fromLatin1(bytes);
    for (QChar &character : text) {
        if (character.unicode() >= 0x80 && character.unicode() < 0xa0)
            character = from0x80[character.unicode() - 0x80];
    }
    return text;
}

bool isBinaryByte(char byte)
{
    return byte >= 0 && byte < '\b';
}

} // namespace

Result<QByteArray> decodeToUtf8(const QByteArray &bytes)
{
    QByteArray text = bytes;
    if (const auto encoding = wideEncoding(bytes))
        text = QString(QStringDecoder(*encoding)(bytes)).toUtf8();
    while (text.startsWith("\xef\xbb\xbf"))
        text = text.sliced(3);

    if (const auto binary = std::ranges::find_if(std::as_const(text), isBinaryByte);
        binary != text.cend()) {
        return failure(Tr::tr("this is not a text file: it has binary data at byte %1")
                           .arg(binary - text.cbegin() + 1));
    }
    if (QByteArrayView(text).trimmed().isEmpty())
        return failure(Tr::tr("the file is empty"));
    return text.isValidUtf8() ? text : fromWindows1252(text).toUtf8();
}

} // namespace cursus
