#include "output/pdf/font_maps.h"

#include <qpdf/QPDF.hh>

#include <QCryptographicHash>

namespace cursus {
namespace {

std::string toUnicodeStream(const std::map<int, QString> &map)
{
    constexpr size_t mostInBlock = 100;
    std::string cmap = "/CIDInit /ProcSet findresource begin\n12 dict begin\nbegincmap\n"
                       "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def\n"
                       "/CMapName /Adobe-Identity-UCS def\n/CMapType 2 def\n"
                       "1 begincodespacerange\n<0000> <FFFF>\nendcodespacerange\n";
    auto item = map.begin();
    for (size_t left = map.size(); left > 0;) {
        const size_t count = std::min(left, mostInBlock);
        cmap += std::to_string(count) + " beginbfchar\n";
        for (size_t i = 0; i < count; ++i, ++item)
            cmap += '<' + utf16Hex(QString(QChar(item->first))) + "> <" + utf16Hex(item->second)
                    + ">\n";
        cmap += "endbfchar\n";
        left -= count;
    }
    return cmap + "endcmap\nCMapName currentdict /CMap defineresource pop\nend\nend\n";
}

/// Gives the font's name the tag of a subset, which Qt leaves out. Its parts become new objects,
/// because Qt numbers them in an order that differs from run to run.
void markAsSubset(QPDF &pdf, QPDFObjectHandle &font, const std::string &content)
{
    QPDFObjectHandle glyphs = font.getKey("/DescendantFonts").getArrayItem(0).shallowCopy();
    QPDFObjectHandle descriptor = glyphs.getKey("/FontDescriptor").shallowCopy();
    std::string name = "/";
    for (const char byte : QCryptographicHash::hash(content, QCryptographicHash::Sha1).first(6))
        name += char('A' + (uchar(byte) % 26));
    const auto tagged =
        QPDFObjectHandle::newName(name + '+' + glyphs.getKey("/BaseFont").getName().substr(1));

    descriptor.replaceKey("/FontName", tagged);
    descriptor.removeKey("/CIDSet");
    glyphs.replaceKey("/BaseFont", tagged);
    glyphs.replaceKey("/FontDescriptor", pdf.makeIndirectObject(descriptor));
    font.replaceKey("/BaseFont", tagged);
    font.replaceKey("/DescendantFonts",
                    QPDFObjectHandle::newArray({pdf.makeIndirectObject(glyphs)}));
}

} // namespace

std::string utf16Hex(QStringView text)
{
    QByteArray bytes;
    for (const QChar unit : text)
        bytes.append(char(unit.row())).append(char(unit.cell()));
    return bytes.toHex().toStdString();
}

bool FontMaps::claim(const std::string &font, int code, QStringView text)
{
    std::map<int, QString> &texts = m_fonts[font].texts;
    const auto known = texts.find(code);
    if (known != texts.end())
        return known->second == text;
    texts.emplace(code, text.toString());
    return true;
}

void FontMaps::suggest(const std::string &font, int code, QStringView text)
{
    m_fonts[font].suggestions.try_emplace(code, text.toString());
}

void FontMaps::addFonts(const QPDFObjectHandle &pageFonts)
{
    for (const auto &[name, object] : pageFonts.getDictAsMap())
        m_fonts[name].object = object;
}

void FontMaps::writeTo(QPDF &pdf)
{
    for (auto &[name, font] : m_fonts) {
        font.texts.merge(font.suggestions);
        const std::string map = toUnicodeStream(font.texts);
        font.object.replaceKey("/ToUnicode", pdf.newStream(map));
        markAsSubset(pdf, font.object, name + map);
    }
}

} // namespace cursus
