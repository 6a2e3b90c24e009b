#pragma once

#include "layout/fonts.h"
#include "output/pdf/compact_font.h"
#include "output/pdf/file.h"

namespace cursus::pdf {

/// The glyphs that a PDF uses of one face, at any size, and the codes that it writes for them.
class EmbeddedFace
{
public:
    struct Code
    {
        quint16 value = 0;
        /// In thousandths of the size, as a reader will advance.
        int width = 0;
        /// What the font's ToUnicode map says. Any other use of the glyph needs ActualText.
        QString text;
    };

    /// `name` is that among the pages' resources.
    EmbeddedFace(FontKey font, std::string name);

    /// Gives the run's glyphs their codes.
    void add(const GlyphRun &run);
    /// Takes the widths and shapes from the font, after the last run has been added.
    void measure(FontCache &fonts);

    const std::string &name() const { return m_name; }
    const Code &codeOf(quint32 glyph) const { return m_codes[m_places[glyph]]; }
    /// The font forbids embedding, so its glyphs are blank and must be drawn as shapes.
    bool isOutlined() const { return m_isOutlined; }
    /// By glyph index, for a font of pictures such as colour emoji, whose glyphs are blank too. The
    /// bounds are multiples of the size, from the glyph's origin.
    const std::map<quint32, Picture> &bitmaps() const { return m_bitmaps; }

    ObjectId addTo(File &file) const;

private:
    std::string postScriptName(const std::string &unicodeMap) const;

    FontKey m_font;
    std::string m_name;
    /// Codes by glyph index. The missing glyph has 0, as have those that are not used.
    std::vector<quint16> m_places{0};
    /// These three are by code.
    QList<quint32> m_glyphs{0};
    std::vector<Code> m_codes{Code()};
    QList<GlyphShape> m_shapes;
    std::map<quint32, Picture> m_bitmaps;
    int m_ascent = 0;
    int m_descent = 0;
    int m_capHeight = 0;
    bool m_isOutlined = false;
};

} // namespace cursus::pdf
