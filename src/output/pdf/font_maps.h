#pragma once

#include <qpdf/QPDFObjectHandle.hh>

#include <QString>

#include <map>

namespace cursus {

/// What each glyph of a PDF's fonts stands for.
///
/// Qt never sees the text: it guesses each glyph's character from the font, which loses ligatures
/// and small capitals. These maps, gathered from the Pages, replace its ToUnicode maps.
class FontMaps
{
public:
    /// Claims the code for the text. False if it already stands for another, so that this use
    /// needs ActualText.
    bool claim(const std::string &font, int code, QStringView text);
    /// For a glyph that is only part of a cluster. PDF/UA wants some text for every code.
    void suggest(const std::string &font, int code, QStringView text);

    /// Notes the font objects of a page. Qt names a font alike on every page.
    void addFonts(const QPDFObjectHandle &pageFonts);
    void writeTo(QPDF &pdf);

private:
    struct Font
    {
        QPDFObjectHandle object;
        std::map<int, QString> texts;
        std::map<int, QString> suggestions;
    };

    std::map<std::string, Font> m_fonts;
};

/// The text as UTF-16 in hexadecimal, without brackets or a byte order mark.
std::string utf16Hex(QStringView text);

} // namespace cursus
