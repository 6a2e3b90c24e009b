#pragma once

#include "reading/pdf/pdf_font.h"

#include <QRgb>
#include <QTransform>

#include <map>

namespace cursus::reading {

/// A glyph where it is drawn, in points from the page's top left.
struct Glyph
{
    QString text;
    double left = 0;
    double right = 0;
    double baseline = 0;
    double size = 0;
    const PdfFont *font = nullptr;
    bool isBold = false;
    bool isItalic = false;
    QRgb colour = 0;
};

/// Follows the operators that draw the text of one file's pages (ISO 32000-1, 8.4 and 9.3–9.4).
class ContentReader
{
public:
    /// Only upright text. `toPage` leads from the page's own space to that of a Glyph.
    QList<Glyph> glyphsOf(const PdfObject &contents, const PdfObject &resources,
                          const QTransform &toPage);

private:
    struct State
    {
        QTransform transform;
        const PdfFont *font = nullptr;
        double size = 0;
        double letterSpacing = 0;
        double wordSpacing = 0;
        double stretch = 1;
        double leading = 0;
        double rise = 0;
        bool isStroked = false;
        QRgb colour = 0;
    };

    /// A stretch of marked content, whose text the file may state apart from its glyphs.
    struct Mark
    {
        qsizetype firstGlyph = 0;
        std::optional<QString> actualText;
    };

    void run(const std::string &content, const PdfObject &resources, int depth);
    bool changeState(const std::string &operation, const PdfObjects &operands);
    bool drawText(const std::string &operation, const PdfObjects &operands);
    void chooseFont(const PdfObject &font, double size);
    void drawForm(const PdfObject &form, const PdfObject &resources, int depth);
    void moveLine(double x, double y);
    void show(const std::string &codes);
    void endMark();

    PdfStreams m_streams;
    std::map<std::string, PdfFont> m_fonts;
    State m_state;
    QList<State> m_saved;
    QTransform m_text;
    QTransform m_line;
    QList<Mark> m_marks;
    QList<Glyph> m_glyphs;
};

} // namespace cursus::reading
