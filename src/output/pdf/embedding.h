#pragma once

#include "layout/pages.h"

#include <qpdf/QPDF.hh>

#include <map>

namespace cursus::pdf {

/// How to write text in one face, at any size.
struct EmbeddedFace
{
    struct Code
    {
        quint16 value = 0;
        /// In thousandths of the size, as a reader will advance.
        int width = 0;
        /// What the font's ToUnicode map says. Any other use of the glyph needs ActualText.
        QString text;
    };

    /// Among the resources. Faces that Qt makes up from another share its name and its codes.
    QByteArray name;
    bool isSlanted = false;
    bool isEmboldened = false;
    /// The font forbids embedding, so its glyphs are blank and must be drawn as shapes.
    bool isOutlined = false;
    /// By glyph index.
    QHash<quint32, Code> codes;
};

/// The fonts and pictures of some pages, as PDF objects.
///
/// QPdfWriter subsets the fonts and encodes the pictures, from a specimen that has each glyph and
/// picture once. It does not paint the pages: it places every glyph by an operator of its own,
/// guesses the glyph's text from the font, which loses ligatures, and writes no tags.
class Embedding
{
public:
    /// Throws if a font does not print as text.
    explicit Embedding(const Pages &pages);

    const EmbeddedFace &face(const FontKey &font) const;
    QByteArray nameOf(const Picture &picture) const;

    /// The resource dictionary for all pages. It needs this object until `target` is written.
    QPDFObjectHandle copyResourcesTo(QPDF &target);

private:
    struct Font
    {
        QPDFObjectHandle object;
        QByteArray name;
        /// By code.
        std::map<int, QString> texts;
    };
    struct Specimen;

    void readFace(const Specimen &specimen, QPDFObjectHandle page);

    QByteArray m_painted;
    QPDF m_specimens;
    QHash<FontKey, EmbeddedFace> m_faces;
    std::vector<Font> m_fonts;
    QList<const Picture *> m_pictures;
    std::vector<QPDFObjectHandle> m_images;
};

} // namespace cursus::pdf
