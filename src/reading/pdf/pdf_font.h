#pragma once

#include "reading/pdf/pdf_objects.h"

#include <QHash>

namespace cursus::reading {

/// What the codes in a font's strings mean, and how wide they are.
class PdfFont
{
public:
    PdfFont(const PdfObject &font, PdfStreams &streams);

    /// The bytes of one code.
    int codeLength() const { return m_codeLength; }
    /// Empty if the font does not say.
    QString textOf(uint code) const;
    /// In ems.
    double widthOf(uint code) const;

    /// Without the letters that mark a subset.
    QString name;
    bool isBold = false;
    bool isItalic = false;
    /// Its glyphs are pictures, such as an envelope, whatever letters they claim to be.
    bool hasIcons = false;
    /// Its size in ems, which is not 1 in some Type 3 fonts.
    double scale = 1;

private:
    void readStyle(const PdfObject &descriptor);
    void readSimpleFont(const PdfObject &font, PdfStreams &streams);
    void readEncoding(const PdfObject &font, PdfStreams &streams);
    void readCompositeWidths(const PdfObject &descendant, PdfStreams &streams);
    void readToUnicode(const PdfObject &map, PdfStreams &streams);

    int m_codeLength = 1;
    bool m_codesAreUnicode = false;
    QHash<uint, QString> m_texts;
    QHash<uint, double> m_widths;
    /// 0 where the font names no widths at all, as the standard fonts need not.
    double m_defaultWidth = 0;
};

} // namespace cursus::reading
