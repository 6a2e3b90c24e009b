#include "base/text_decoding.h"

#include "base/tr.h"

#include <QStringDecoder>

#include <algorithm>

namespace cursus {
namespace {

bool isBinaryByte(char byte)
{
    return byte >= 0 && byte < '\b';
}

/// Text may have two stray control characters, and one more in every hundred bytes.
bool isBinary(const QByteArray &bytes)
{
    return std::ranges::count_if(bytes, isBinaryByte) > 2 + (bytes.size() / 100);
}

Result<QByteArray> decodeWith(QStringDecoder decoder, const QByteArray &bytes)
{
    const QString text = decoder(bytes);
    QByteArray utf8 = text.toUtf8();
    while (utf8.startsWith("\xef\xbb\xbf"))
        utf8 = utf8.sliced(3);
    if (isBinary(utf8)) {
        return failure(Tr::tr("this is not a text file: it has binary data at byte %1")
                           .arg(std::ranges::find_if(bytes, isBinaryByte) - bytes.begin() + 1));
    }
    if (decoder.hasError()) {
        const QStringView good = QStringView(text).left(text.indexOf(QChar::ReplacementCharacter));
        return failure(Tr::tr("this line cannot be read as %1. Save the file as UTF-8")
                           .arg(QLatin1StringView(decoder.name())),
                       QString::number(std::max(good.count(u'\n'), good.count(u'\r')) + 1));
    }
    utf8.removeIf(isBinaryByte);
    if (QByteArrayView(utf8).trimmed().isEmpty())
        return failure(Tr::tr("the file is empty"));
    return utf8;
}

/// True unless a byte order mark names the encoding, or the file is text in UTF-8.
bool needsEncoding(const QByteArray &bytes)
{
    return !QStringDecoder::encodingForData(bytes) && (!bytes.isValidUtf8() || isBinary(bytes));
}

} // namespace

Result<QByteArray> decodeToUtf8(const QByteArray &bytes)
{
    const auto encoding = QStringDecoder::encodingForData(bytes).value_or(QStringDecoder::Utf8);
    auto text = decodeWith(QStringDecoder(encoding, QStringDecoder::Flag::Stateless), bytes);
    if (!text && needsEncoding(bytes))
        text.error().code = Problem::Code::UnknownEncoding;
    return text;
}

Result<QByteArray> decodeToUtf8From(const QString &encoding, const QByteArray &bytes)
{
    if (!needsEncoding(bytes))
        return decodeToUtf8(bytes);
    return decodeWith(QStringDecoder(encoding, QStringDecoder::Flag::Stateless), bytes);
}

bool isEncoding(const QString &name)
{
    return !name.isEmpty() && QStringDecoder(name).isValid();
}

} // namespace cursus
