#include "output/pdf/exact_text.h"

#include <qpdf/Pl_String.hh>
#include <qpdf/QPDF.hh>
#include <qpdf/QPDFPageObjectHelper.hh>

#include <QCryptographicHash>

#include <map>
#include <stdexcept>

namespace cursus {
namespace {

/// The text of each glyph code of one font.
using CodeMap = std::map<int, QString>;

std::string utf16Hex(QStringView text)
{
    QByteArray bytes;
    for (const QChar unit : text)
        bytes.append(char(unit.row())).append(char(unit.cell()));
    return bytes.toHex().toStdString();
}

std::string toUnicodeStream(const CodeMap &map)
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

/// Follows a page's content beside its runs. Qt writes each run as "BT /Font … ET", with one
/// "<code> Tj" for each glyph.
class RunFollower : public QPDFObjectHandle::TokenFilter
{
public:
    RunFollower(const Page &page, std::map<std::string, CodeMap> &fonts)
        : m_fonts(fonts)
    {
        for (const Line &line : page.lines) {
            for (const GlyphRun &run : line.runs)
                m_runs.append(&run);
        }
    }

    void handleToken(const QPDFTokenizer::Token &token) override
    {
        if (token.isWord("BT")) {
            m_run = m_runs.value(m_runsSeen++);
            m_map = nullptr;
            m_glyph = 0;
            m_textAt = 0;
        } else if (m_run && !m_map && token.getType() == QPDFTokenizer::tt_name) {
            m_map = &m_fonts[token.getValue()];
        } else if (m_run && m_map && token.getType() == QPDFTokenizer::tt_string) {
            startGlyph(token.getValue());
        }
        writeToken(token);
        if (m_run && token.isWord("Tj"))
            endGlyph();
    }

    bool isComplete() const { return m_runsSeen == m_runs.size() && !m_run; }

private:
    bool continuesCluster(qsizetype glyph) const
    {
        return glyph < m_run->glyphs.size() && m_run->glyphs[glyph].textLength == 0;
    }

    void startGlyph(const std::string &code)
    {
        const int length = m_run->glyphs[m_glyph].textLength;
        const QStringView text = QStringView(m_run->text).sliced(m_textAt, length);
        m_textAt += length;
        const int number = (uchar(code.at(0)) << 8) | uchar(code.at(1));
        const bool isAlone = length > 0 && !continuesCluster(m_glyph + 1);
        if (isAlone && m_map->try_emplace(number, text.toString()).first->second == text)
            return;
        if (!m_isInSpan)
            write("/Span <</ActualText <feff" + utf16Hex(text) + ">>> BDC ");
        m_isInSpan = true;
    }

    void endGlyph()
    {
        if (!continuesCluster(++m_glyph) && std::exchange(m_isInSpan, false))
            write(" EMC");
        // A synthetic bold paints the glyphs once more, which Qt itself marks as no text.
        if (m_glyph == m_run->glyphs.size())
            m_run = nullptr;
    }

    std::map<std::string, CodeMap> &m_fonts;
    QList<const GlyphRun *> m_runs;
    qsizetype m_runsSeen = 0;
    const GlyphRun *m_run = nullptr;
    CodeMap *m_map = nullptr;
    qsizetype m_glyph = 0;
    qsizetype m_textAt = 0;
    bool m_isInSpan = false;
};

} // namespace

void makeTextExact(QPDF &pdf, const Pages &pages)
{
    // Qt names a font alike on every page.
    std::map<std::string, CodeMap> maps;
    std::map<std::string, QPDFObjectHandle> fonts;
    const std::vector<QPDFObjectHandle> &pageObjects = pdf.getAllPages();
    for (qsizetype i = 0; i < pages.pages.size(); ++i) {
        QPDFPageObjectHelper page(pageObjects.at(i));
        std::string content;
        Pl_String sink("content", nullptr, content);
        RunFollower follower(pages.pages[i], maps);
        page.filterContents(&follower, &sink);
        if (!follower.isComplete())
            throw std::runtime_error("a font did not print as text");
        page.getObjectHandle().replaceKey("/Contents", pdf.newStream(content));
        fonts.merge(page.getAttribute("/Resources", false).getKey("/Font").getDictAsMap());
    }
    for (auto &[name, font] : fonts) {
        const std::string map = toUnicodeStream(maps[name]);
        font.replaceKey("/ToUnicode", pdf.newStream(map));
        markAsSubset(pdf, font, name + map);
    }
}

} // namespace cursus
