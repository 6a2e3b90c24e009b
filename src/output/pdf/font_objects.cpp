#include "output/pdf/font_objects.h"

#include <qpdf/QPDF.hh>

#include <QCryptographicHash>

namespace cursus::pdf {
namespace {

using Object = QPDFObjectHandle;

Object glyphsOf(const Object &font)
{
    return font.getKey("/DescendantFonts").getArrayItem(0);
}

std::string toUnicodeStream(const std::map<int, QString> &map)
{
    constexpr size_t mostInBlock = 100;
    // PDF/UA wants some text even for a glyph that is only part of a cluster. A reader that
    // compares the glyphs' texts with the ActualText must not find that there twice.
    constexpr QStringView noText = u"\u200b";
    std::string cmap = "/CIDInit /ProcSet findresource begin\n12 dict begin\nbegincmap\n"
                       "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def\n"
                       "/CMapName /Adobe-Identity-UCS def\n/CMapType 2 def\n"
                       "1 begincodespacerange\n<0000> <FFFF>\nendcodespacerange\n";
    auto item = map.begin();
    for (size_t left = map.size(); left > 0;) {
        const size_t count = std::min(left, mostInBlock);
        cmap += std::to_string(count) + " beginbfchar\n";
        for (size_t i = 0; i < count; ++i, ++item)
            cmap += '<' + utf16Hex(QString(QChar(item->first))) + "> <"
                    + utf16Hex(item->second.isEmpty() ? noText : item->second) + ">\n";
        cmap += "endbfchar\n";
        left -= count;
    }
    return cmap + "endcmap\nCMapName currentdict /CMap defineresource pop\nend\nend\n";
}

} // namespace

Widths::Widths(const Object &font)
{
    const Object glyphs = glyphsOf(font);
    glyphs.getKey("/DW").getValueAsInt(m_usual);
    if (!glyphs.hasKey("/W"))
        return;
    // Each stretch is "first [width width …]" or "first last width".
    const std::vector<Object> items = glyphs.getKey("/W").getArrayAsVector();
    for (size_t i = 0; i < items.size();) {
        int code = items.at(i).getIntValueAsInt();
        const Object &second = items.at(i + 1);
        if (second.isArray()) {
            for (const Object &width : second.getArrayAsVector())
                m_listed[code++] = width.getIntValueAsInt();
        } else {
            while (code <= second.getIntValueAsInt())
                m_listed[code++] = items.at(i + 2).getIntValueAsInt();
        }
        i += second.isArray() ? 2 : 3;
    }
}

int Widths::of(int code) const
{
    const auto found = m_listed.find(code);
    return found == m_listed.end() ? m_usual : found->second;
}

void finishFont(Object &font, const std::map<int, QString> &texts)
{
    const std::string map = toUnicodeStream(texts);
    font.replaceKey("/ToUnicode", font.getQPDF().newStream(map));

    Object glyphs = glyphsOf(font);
    Object descriptor = glyphs.getKey("/FontDescriptor");
    const std::string name = glyphs.getKey("/BaseFont").getName().substr(1);
    std::string tag = "/";
    for (const char byte : QCryptographicHash::hash(name + map, QCryptographicHash::Sha1).first(6))
        tag += char('A' + (uchar(byte) % 26));
    const Object tagged = Object::newName(tag + '+' + name);
    descriptor.replaceKey("/FontName", tagged);
    descriptor.removeKey("/CIDSet");
    glyphs.replaceKey("/BaseFont", tagged);
    font.replaceKey("/BaseFont", tagged);
}

std::string utf16Hex(QStringView text)
{
    QByteArray bytes;
    for (const QChar unit : text)
        bytes.append(char(unit.row())).append(char(unit.cell()));
    return bytes.toHex().toStdString();
}

} // namespace cursus::pdf
