#include "output/pdf/syntax.h"

#include <algorithm>

namespace cursus::pdf {

std::string joined(std::span<const ObjectId> ids)
{
    std::string all;
    for (const ObjectId id : ids)
        std::format_to(std::back_inserter(all), "{} ", id);
    return all;
}

std::string byteString(std::string_view bytes)
{
    std::string written = "(";
    for (const char byte : bytes)
        appendEscaped(written, byte);
    return written + ')';
}

std::string textString(const QString &text)
{
    const auto isPlain = [](QChar character) { return character >= u' ' && character <= u'~'; };
    return std::ranges::all_of(text, isPlain) ? byteString(text.toStdString())
                                              : "<feff" + utf16Hex(text) + '>';
}

std::string utf16Hex(QStringView text)
{
    QByteArray bytes;
    for (const QChar unit : text)
        bytes.append(char(unit.row())).append(char(unit.cell()));
    return bytes.toHex().toStdString();
}

} // namespace cursus::pdf
