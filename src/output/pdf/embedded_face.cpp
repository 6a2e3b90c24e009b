#include "output/pdf/embedded_face.h"

#include <QCryptographicHash>
#include <QGlyphRun>
#include <QPainter>
#include <QtEndian>

#include <ranges>

namespace cursus::pdf {
namespace {

/// PDF measures glyphs in thousandths of their size.
constexpr int glyphSpace = 1000;

/// By `fsType` in the font's OS/2 table: a restricted licence, or only bitmaps may be embedded.
bool forbidsEmbedding(const QRawFont &font)
{
    constexpr qsizetype fsTypeAt = 8;
    const QByteArray table = font.fontTable("OS/2");
    if (table.size() < fsTypeAt + 2)
        return false;
    const auto rights = qFromBigEndian<quint16>(table.constData() + fsTypeAt);
    return (rights & 0xf) == 2 || (rights & 0x200) != 0;
}

bool holdsBitmaps(const QRawFont &font)
{
    // Google's index of bitmaps, and Apple's table of them.
    return !font.fontTable("CBLC").isEmpty() || !font.fontTable("sbix").isEmpty();
}

Picture bitmapOf(quint32 glyph, const QRawFont &font)
{
    const QRect box(0, -qCeil(font.ascent()),
                    qCeil(font.advancesForGlyphIndexes({glyph}).value(0).x()) + 1,
                    qCeil(font.ascent() + font.descent()) + 1);
    QImage image(box.size(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QGlyphRun run;
    run.setRawFont(font);
    run.setGlyphIndexes({glyph});
    run.setPositions({QPointF()});
    QPainter(&image).drawGlyphRun(-box.topLeft(), run);
    const double size = font.pixelSize();
    return {.bounds = {QPointF(box.topLeft()) / size, QSizeF(box.size()) / size},
            .image = image,
            .isDrawing = true};
}

std::string unicodeMapOf(const std::vector<EmbeddedFace::Code> &codes)
{
    constexpr int mostInBlock = 100;
    // PDF/UA wants some text even for a glyph that is only part of a cluster. A reader that
    // compares the glyphs' texts with the ActualText must not find that there twice.
    constexpr QStringView noText = u"\u200b";
    std::string map = "/CIDInit /ProcSet findresource begin\n12 dict begin\nbegincmap\n"
                      "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def\n"
                      "/CMapName /Adobe-Identity-UCS def\n/CMapType 2 def\n"
                      "1 begincodespacerange\n<0000> <FFFF>\nendcodespacerange\n";
    for (const auto block : codes | std::views::chunk(mostInBlock)) {
        map += std::format("{} beginbfchar\n", block.size());
        for (const EmbeddedFace::Code &code : block)
            map += std::format("<{:04x}> <{}>\n", code.value,
                               utf16Hex(code.text.isEmpty() ? noText : code.text));
        map += "endbfchar\n";
    }
    return map + "endcmap\nCMapName currentdict /CMap defineresource pop\nend\nend\n";
}

} // namespace

EmbeddedFace::EmbeddedFace(FontKey font, std::string name)
    : m_font(std::move(font))
    , m_name(std::move(name))
{
    m_font.size = glyphSpace;
}

/// A glyph's text is that of its first use as a whole cluster.
void EmbeddedFace::add(const GlyphRun &run)
{
    qsizetype start = 0;
    for (qsizetype i = 0; i < run.glyphs.size(); ++i) {
        const Glyph &glyph = run.glyphs[i];
        if (glyph.index >= m_places.size())
            m_places.resize(glyph.index + 1);
        if (glyph.index != 0 && m_places[glyph.index] == 0) {
            m_places[glyph.index] = quint16(m_codes.size());
            m_codes.push_back({m_places[glyph.index]});
            m_glyphs.append(glyph.index);
        }
        Code &code = m_codes[m_places[glyph.index]];
        if (code.text.isEmpty() && run.isWholeCluster(i))
            code.text = run.text.sliced(start, glyph.textLength);
        start += glyph.textLength;
    }
}

void EmbeddedFace::measure(FontCache &fonts)
{
    const QRawFont &font = fonts.font(m_font);
    m_ascent = qRound(font.ascent());
    m_descent = qRound(font.descent());
    m_capHeight = qRound(font.capHeight());
    m_isOutlined = forbidsEmbedding(font);
    const QList<QPointF> advances =
        font.advancesForGlyphIndexes(m_glyphs, QRawFont::UseDesignMetrics);
    for (qsizetype i = 0; i < m_glyphs.size(); ++i) {
        m_codes[i].width = qRound(advances.value(i).x());
        m_shapes.append(
            {m_isOutlined ? QPainterPath() : font.pathForGlyph(m_glyphs.at(i)), m_codes[i].width});
    }
    if (!holdsBitmaps(font))
        return;
    constexpr int bitmapPixels = 128;
    FontKey small = m_font;
    small.size = bitmapPixels;
    for (const quint32 glyph : m_glyphs.mid(1))
        m_bitmaps.emplace(glyph, bitmapOf(glyph, fonts.font(small)));
}

/// "KQWXAB+Lato-BoldItalic". The six letters tell this subset from any other of the font.
std::string EmbeddedFace::postScriptName(const std::string &unicodeMap) const
{
    QString name = m_font.family;
    name.removeIf(
        [](QChar character) { return character > u'z' || !character.isLetterOrNumber(); });
    const bool isBold = m_font.weight >= QFont::DemiBold;
    name += isBold ? "-Bold" : "-";
    name += m_font.italic ? "Italic" : "";
    name += isBold || m_font.italic ? "" : "Regular";
    std::string tag;
    for (const char byte : QCryptographicHash::hash(m_name + name.toStdString() + unicodeMap,
                                                    QCryptographicHash::Sha1)
                               .first(6))
        tag += char('A' + (uchar(byte) % 26));
    return tag + '+' + name.toStdString();
}

ObjectId EmbeddedFace::addTo(File &file) const
{
    constexpr int symbolicFlag = 4;
    constexpr int italicFlag = 64;
    constexpr int italicAngle = -12;
    const std::string unicodeMap = unicodeMapOf(m_codes);
    const std::string name = postScriptName(unicodeMap);
    QRectF ink;
    std::string widths;
    for (const GlyphShape &shape : m_shapes) {
        ink |= shape.outline.controlPointRect();
        widths += std::format("{} ", shape.width);
    }
    const ObjectId program = file.add(compressed(
        "/Subtype/CIDFontType0C", compactFontOf(QByteArray::fromStdString(name), m_shapes)));
    const ObjectId descriptor =
        file.add(std::format("<</Type/FontDescriptor/FontName/{}/Flags {}/ItalicAngle "
                             "{}/FontBBox[{:.0f} {:.0f} {:.0f} {:.0f}]"
                             "/Ascent {}/Descent {}/CapHeight {}/StemV 80/FontFile3 {}>>",
                             name, m_font.italic ? symbolicFlag | italicFlag : symbolicFlag,
                             m_font.italic ? italicAngle : 0, ink.left(), -ink.bottom(),
                             ink.right(), -ink.top(), m_ascent, -m_descent, m_capHeight, program));
    const ObjectId glyphs = file.add(
        std::format("<</Type/Font/Subtype/CIDFontType0/BaseFont/{}/FontDescriptor {}/W[0[{}]]"
                    "/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>>>",
                    name, descriptor, widths));
    const ObjectId texts = file.add(compressed({}, unicodeMap));
    return file.add(std::format("<</Type/Font/Subtype/Type0/BaseFont/{}/Encoding/Identity-H"
                                "/DescendantFonts[{}]/ToUnicode {}>>",
                                name, glyphs, texts));
}

} // namespace cursus::pdf
