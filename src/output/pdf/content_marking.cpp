#include "output/pdf/content_marking.h"

#include "output/pdf/font_maps.h"
#include "output/pdf/structure_tree.h"

#include <qpdf/QPDF.hh>
#include <qpdf/QPDFPageObjectHelper.hh>

#include <algorithm>
#include <stdexcept>

namespace cursus {
namespace {

/// Rewrites a page's content while following its Page. Qt writes each run as "BT /Font … ET" with
/// one "<code> Tj" for each glyph, and each picture as one "Do", all in the order of painting.
class PageMarker : public QPDFObjectHandle::TokenFilter
{
public:
    PageMarker(const Page &page, double height, FontMaps &fonts, StructureTree &tree)
        : m_height(height)
        , m_fonts(fonts)
        , m_tree(tree)
    {
        for (const Line &line : page.lines) {
            for (const GlyphRun &run : line.runs)
                m_runs.append({&run, &line});
            for (const Picture &picture : line.pictures)
                m_pictures.append(&picture);
        }
    }

    void handleToken(const QPDFTokenizer::Token &token) override
    {
        m_statement += token.getRawValue();
        if (token.getType() == QPDFTokenizer::tt_name
            || token.getType() == QPDFTokenizer::tt_string)
            m_lastOperand = token.getValue();
        if (token.getType() != QPDFTokenizer::tt_word)
            return;
        m_content += before(token.getValue());
        m_content += std::exchange(m_statement, {});
        m_content += after(token.getValue());
    }

    std::string content() const
    {
        if (!m_runs.isEmpty() || m_run)
            throw std::runtime_error("a font did not print as text");
        return m_content;
    }

private:
    std::string before(std::string_view operation);
    std::string after(std::string_view operation);
    std::string startGlyph();

    bool continuesCluster(qsizetype glyph) const
    {
        return glyph < m_run->glyphs.size() && m_run->glyphs[glyph].textLength == 0;
    }

    double m_height;
    FontMaps &m_fonts;
    StructureTree &m_tree;
    /// Those still to come.
    QList<std::pair<const GlyphRun *, const Line *>> m_runs;
    QList<const Picture *> m_pictures;

    std::string m_content;
    std::string m_statement;
    std::string m_lastOperand;

    const GlyphRun *m_run = nullptr;
    std::string m_font;
    qsizetype m_glyph = 0;
    QStringView m_cluster;
    QStringView m_textLeft;
    bool m_isInSpan = false;
    bool m_isInPath = false;
};

std::string PageMarker::before(std::string_view operation)
{
    if (operation == "Tj" && m_run)
        return startGlyph();
    if (operation == "Tf")
        m_font = m_lastOperand;
    if ((operation == "m" || operation == "re") && !std::exchange(m_isInPath, true))
        return "\n/Artifact BMC\n";
    if (operation == "Do")
        return '\n'
               + (m_pictures.isEmpty() ? "/Artifact BMC\n"
                                       : m_tree.markPicture(*m_pictures.takeFirst()));
    if (operation != "BT")
        return {};
    if (m_runs.isEmpty() || m_run)
        throw std::runtime_error("the text is not as it was painted");
    const auto [run, line] = m_runs.takeFirst();
    m_run = run;
    m_glyph = 0;
    m_textLeft = run->text;
    return '\n' + m_tree.markRun(*run, *line, m_height);
}

std::string PageMarker::after(std::string_view operation)
{
    if (operation == "Tj" && m_run) {
        const bool endsSpan = !continuesCluster(++m_glyph) && std::exchange(m_isInSpan, false);
        // A synthetic bold paints the glyphs once more, which Qt itself marks as no text.
        if (m_glyph == m_run->glyphs.size())
            m_run = nullptr;
        return endsSpan ? " EMC" : "";
    }
    static constexpr std::string_view pathEnds[] = {"f", "f*", "S", "s", "B", "B*", "b", "b*", "n"};
    const bool endsPath = m_isInPath && std::ranges::contains(pathEnds, operation);
    m_isInPath = m_isInPath && !endsPath;
    return endsPath || operation == "ET" || operation == "Do" ? " EMC" : "";
}

/// Opens ActualText where one glyph stands for different texts, or several stand for one.
std::string PageMarker::startGlyph()
{
    const int length = m_run->glyphs[m_glyph].textLength;
    if (length > 0) {
        m_cluster = m_textLeft.first(length);
        m_textLeft = m_textLeft.sliced(length);
    }
    const int code = (uchar(m_lastOperand.at(0)) << 8) | uchar(m_lastOperand.at(1));
    if (length > 0 && !continuesCluster(m_glyph + 1) && m_fonts.claim(m_font, code, m_cluster))
        return {};
    // A reader that compares the glyphs' texts with the ActualText must not find it there twice.
    m_fonts.suggest(m_font, code, u"\u200b");
    if (std::exchange(m_isInSpan, true))
        return {};
    return " /Span <</ActualText <feff" + utf16Hex(m_cluster) + ">>> BDC";
}

} // namespace

void markContent(QPDF &pdf, const Pages &pages)
{
    FontMaps fonts;
    StructureTree tree(pdf);
    for (qsizetype i = 0; i < pages.pages.size(); ++i) {
        QPDFPageObjectHelper page(pdf.getAllPages().at(i));
        tree.startPage(page.getObjectHandle());
        PageMarker marker(pages.pages[i], pages.size().height(), fonts, tree);
        page.filterContents(&marker);
        page.getObjectHandle().replaceKey("/Contents", pdf.newStream(marker.content()));
        fonts.addFonts(page.getAttribute("/Resources", false).getKey("/Font"));
    }
    fonts.writeTo(pdf);
    tree.finish();
}

} // namespace cursus
