#include "output/docx/docx_body.h"

#include "layout/header_layout.h"
#include "layout/line_joining.h"
#include "layout/picture_cache.h"
#include "layout/proportions.h"
#include "layout/themed_rows.h"
#include "output/docx/docx_entries.h"

namespace cursus {
namespace {

/// Empty if there is no picture, or if it cannot be read.
QSizeF sizeWithin(const std::optional<Asset> &picture, QSizeF most)
{
    const QImage image = picture ? decodePicture(picture->data).value_or(QImage()) : QImage();
    return image.isNull() ? QSizeF(0, 0) : QSizeF(image.size()).scaled(most, Qt::KeepAspectRatio);
}

/// Writes a document from its header to its closing, and leaves the entries to DocxEntries.
class BodyWriter
{
public:
    BodyWriter(const Theme &theme, const QString &language, double width)
        : m_shaper(theme, language)
        , m_theme(m_shaper.theme())
        , m_columns({0, width}, theme)
        , m_entries(m_out, m_shaper, m_columns)
    {
    }

    DocxBody write(const Document &document);

private:
    void writeIdentity(const DocumentHeader &header, double right);
    void writeHeader(const DocumentHeader &header);
    void writeBlocks(const QList<TextBlock> &blocks, const DocumentClosing &closing);
    double writeHeading(const DocumentSection &section);
    void writeSection(const DocumentSection &section, bool isProse);
    void writePicture(const DocxFormat &format, const std::optional<Asset> &picture, QSizeF most,
                      const QString &description);

    DocxParagraphs m_out;
    Shaper m_shaper;
    const Theme &m_theme;
    PageColumns m_columns;
    DocxEntries m_entries;
    /// By how much the photo reaches below the header, which the next paragraph must clear.
    double m_overhang = 0;
};

void BodyWriter::writePicture(const DocxFormat &format, const std::optional<Asset> &picture,
                              QSizeF most, const QString &description)
{
    if (const QSizeF size = sizeWithin(picture, most); picture && !size.isEmpty())
        m_out.writePicture(format, *picture, size, description);
}

void BodyWriter::writeIdentity(const DocumentHeader &header, double right)
{
    m_out.write({.style = "Contacts", .right = right}, {header.title});
    m_out.write({.style = "Name", .right = right}, {styledNameOf(header, m_theme)});
    m_out.write({.style = "Headline", .right = right},
                {m_theme.subtitleItalic ? header.headline.emphasised() : header.headline});
    for (const RichText &line : header.affiliations)
        m_out.write({.style = "Affiliation", .right = right}, {line});
}

void BodyWriter::writeHeader(const DocumentHeader &header)
{
    const QSizeF box = proportion::photoBox * m_theme.size;
    const QSizeF photo = sizeWithin(m_theme.photo ? header.photo : std::nullopt, box);
    const double right =
        photo.isEmpty() ? 0 : photo.width() + m_shaper.em(proportion::gapBesidePhoto);
    const auto anchorPhoto = [&] {
        if (header.photo && !photo.isEmpty())
            m_out.anchorPicture(*header.photo, photo, header.photoDescription);
    };

    const double width = m_columns.page.width - right;
    if (m_theme.headerAlignment == Theme::Alignment::Split && !header.contacts.isEmpty()) {
        // LibreOffice keeps a picture within the cell that it is anchored in.
        QList<double> widths{width * 0.54, width * 0.46, right};
        widths.removeAll(0);
        m_out.beginTable("EntryGrid", widths, 0);
        m_out.writeRow(false, widths.size(), [&](qsizetype cell) {
            if (cell == 0)
                return writeIdentity(header, 0);
            if (cell == 2)
                return anchorPhoto();
            for (const RichText &line : header.contactTexts() + header.details)
                m_out.write({.style = "Contacts", .isFlushRight = true}, {line});
        });
        m_out.endTable();
    } else {
        anchorPhoto();
        writeIdentity(header, right);
        double space = m_shaper.em(0.3);
        for (const RichText &line : contactLinesOf(header)) {
            m_out.write({.style = "Contacts", .spaceBefore = space, .right = right}, {line});
            space = 0;
        }
    }

    DocumentHeader besidePhoto = header;
    besidePhoto.photo.reset();
    besidePhoto.summary.clear();
    PictureCache none;
    // Word's lines are a little closer than those of the PDF.
    const double textHeight =
        0.85 * heightOf(layOutHeader(besidePhoto, {0, width}, m_shaper, none));
    m_overhang = std::max(photo.height() - textHeight, 0.0);
    if (!header.summary.isEmpty()) {
        const double above = m_overhang + m_shaper.em(m_theme.sectionSpacing * 0.8);
        m_out.writeText(header.summary, {.style = "BodyText", .spaceBefore = above});
        m_overhang = 0;
    }
}

void BodyWriter::writeBlocks(const QList<TextBlock> &blocks, const DocumentClosing &closing)
{
    using enum TextBlock::Place;
    const Column &body = m_columns.body;
    for (const TextBlock &block : blocks) {
        const double indent = block.place == RightHalf ? body.width * proportion::rightHalf : 0;
        DocxFormat format{.style = block.place == Title ? QString("Title") : QString("LetterBlock"),
                          .keepsWithNext = true,
                          .left = body.left + indent,
                          .isFlushRight = block.place == Right};
        if (block.isSigned)
            format.spaceBefore = m_shaper.em(block.signature ? 0.1 : 1.9);
        writePicture(format, block.signature, proportion::letterSignatureBox * m_theme.size,
                     closing.signatureDescription);
        m_out.write(format, {RichText::join(block.lines, "\n")});
    }
}

/// Returns the space above what follows it.
double BodyWriter::writeHeading(const DocumentSection &section)
{
    const double spacing = m_shaper.em(m_theme.headingSpacing);
    if (section.title.isEmpty())
        return m_shaper.em(m_theme.entrySpacing);
    DocxFormat format{.style = QString("Heading%1").arg(std::min(section.level, 3)),
                      .startsPage = section.pageBreak};
    const double above = m_shaper.em(m_theme.sectionSpacing) + m_overhang;
    if (m_overhang > 0)
        format.spaceBefore = above;
    m_overhang = 0;
    if ((section.level > 1 && !section.isTable())
        || m_theme.headingStyle == Theme::HeadingStyle::Bar)
        format.left = m_columns.body.left;
    // A table would not make room for a heading in the margin.
    const bool beginsWithText = !section.intro.isEmpty()
                                || (!section.totals && !section.isTable()
                                    && section.itemsAcross() == 1 && !section.items.isEmpty());
    if (section.level == 1 && m_theme.headingStyle == Theme::HeadingStyle::Margin && beginsWithText
        && !section.pageBreak) {
        m_out.writeInMargin(format.style, section.title,
                            m_columns.content.left - m_shaper.em(columnGap / 2), above);
        return 0;
    }
    m_out.write(format, {section.title});
    return section.level == 1 ? spacing : spacing * 0.6;
}

void BodyWriter::writeSection(const DocumentSection &section, bool isProse)
{
    constexpr qsizetype longestKeptIntro = 4;
    std::optional<double> space = writeHeading(section);
    const Column &body = m_columns.body;
    for (const auto &[text, figure] : section.passages()) {
        if (!text.isEmpty()) {
            m_out.writeText(text, {.style = "BodyText",
                                   .keepsWithNext = !isProse && text.size() <= longestKeptIntro,
                                   .spaceBefore = space,
                                   .left = body.left});
            space.reset();
        }
        if (figure) {
            writePicture({.style = "Figure", .left = body.left}, figure->picture,
                         {figure->width * body.width, proportion::tallestFigure},
                         figure->description);
            m_out.write({.style = "Caption", .left = body.left}, {figure->caption});
        }
    }
    if (section.totals)
        m_entries.writeTable(*section.totals, false);
    m_entries.write(section, space.value_or(m_shaper.em(spacingFor(section, m_theme))));
}

DocxBody BodyWriter::write(const Document &document)
{
    const DocumentClosing &closing = document.closing;
    writeHeader(document.header);
    writeBlocks(document.opening, closing);
    for (const DocumentSection &section : document.sectionsBeforeEnding())
        writeSection(section, document.isProse);
    writeBlocks(document.ending, closing);
    for (const DocumentSection &section : document.sectionsAfterEnding())
        writeSection(section, document.isProse);
    m_out.write({.style = "BodyText",
                 .keepsWithNext = true,
                 .spaceBefore = m_shaper.em(m_theme.sectionSpacing * 1.5)},
                {closing.placeAndDate});
    writePicture({.style = "BodyText"}, closing.signature, proportion::signatureBox * m_theme.size,
                 closing.signatureDescription);
    return m_out.finish();
}

} // namespace

DocxBody writeDocxBody(const Document &document, const Theme &theme, double width)
{
    return BodyWriter(theme, document.language, width).write(document);
}

} // namespace cursus
