#include "reading/pdf/pdf_lines.h"

#include "base/tr.h"
#include "reading/page/page_lines.h"
#include "reading/pdf/glyph_words.h"

#include <qpdf/QPDF.hh>
#include <qpdf/QPDFExc.hh>
#include <qpdf/QPDFPageObjectHelper.hh>

namespace cursus::reading {
namespace {

constexpr int mostPages = 1000;
constexpr size_t mostLinksOnPage = 500;

QRectF rectangleOf(const PdfObject &array)
{
    const PdfObjects numbers = itemsOf(array);
    if (numbers.size() != 4)
        return {};
    return QRectF(QPointF(numberOf(numbers[0]), numberOf(numbers[1])),
                  QPointF(numberOf(numbers[2]), numberOf(numbers[3])))
        .normalized();
}

/// Turns the page as a viewer would, and puts the origin at its top left.
QTransform uprightTransform(QPDFPageObjectHelper &page, const QRectF &box)
{
    const QTransform turned = QTransform::fromScale(1, -1)
                              * QTransform().rotate(numberOf(page.getAttribute("/Rotate", false)));
    const QPointF corner = turned.mapRect(box).topLeft();
    return turned * QTransform::fromTranslate(-corner.x(), -corner.y());
}

QList<LinkArea> linksOf(const PdfObject &page, const QTransform &toPage)
{
    PdfObjects annotations = itemsOf(memberOf(page, "/Annots"));
    annotations.resize(std::min(annotations.size(), mostLinksOnPage));
    QList<LinkArea> links;
    for (const PdfObject &annotation : annotations) {
        const std::string target = stringOf(memberOf(memberOf(annotation, "/A"), "/URI"));
        if (!target.empty())
            links.append({toPage.mapRect(rectangleOf(memberOf(annotation, "/Rect"))),
                          QString::fromStdString(target)});
    }
    return links;
}

Result<PdfText> textOfFile(const QByteArray &bytes)
{
    QPDF pdf;
    pdf.setSuppressWarnings(true);
    pdf.setMaxWarnings(1000);
    pdf.processMemoryFile("PDF", bytes.constData(), bytes.size());
    if (std::ssize(pdf.getAllPages()) > mostPages)
        return failure(Tr::tr("the PDF has too many pages: the limit is %1").arg(mostPages));

    ContentReader reader;
    PdfText text;
    QList<Words> words;
    qsizetype drawn = 0;
    qsizetype unnamed = 0;
    for (const PdfObject &object : pdf.getAllPages()) {
        QPDFPageObjectHelper page(object);
        const QRectF box = rectangleOf(page.getMediaBox());
        const QTransform toPage = uprightTransform(page, box);
        QList<Glyph> glyphs = reader.glyphsOf(memberOf(object, "/Contents"),
                                              page.getAttribute("/Resources", false), toPage);
        // What lies beside the page is not shown.
        glyphs.removeIf([&, shown = toPage.mapRect(box)](const Glyph &glyph) {
            return shown.isValid() && !shown.contains(glyph.right, glyph.baseline)
                   && !shown.contains(glyph.left, glyph.baseline);
        });
        drawn += glyphs.size();
        unnamed += std::ranges::count_if(glyphs, &QString::isEmpty, &Glyph::text);
        words.append(wordsOf(glyphs, linksOf(object, toPage)));
        text.pages.append({toPage.mapRect(box).size(), words.last()});
    }
    constexpr qsizetype fewestGlyphs = 10;
    if (drawn < fewestGlyphs) {
        return failure(Tr::tr("this PDF has no text, and is probably a scan. Import the file that "
                              "it was made from, or run it through text recognition first"));
    }
    if (2 * unnamed > drawn) {
        return failure(Tr::tr("this PDF’s fonts do not say which letters they draw. Import the "
                              "file that it was made from"));
    }
    text.lines = linesOfPages(words, Metrics::Typeset);
    const PdfObject author = memberOf(memberOf(pdf.getTrailer(), "/Info"), "/Author");
    if (author.isString())
        text.lines.append(
            {.text = QString::fromStdString(author.getUTF8Value()).left(100), .isRunning = true});
    return text;
}

} // namespace

bool isPdf(const QByteArray &bytes)
{
    return bytes.left(16).trimmed().startsWith("%PDF-");
}

Result<PdfText> readPdfText(const QByteArray &bytes)
{
    const QString damaged = Tr::tr("the PDF is damaged or truncated");
    try {
        return textOfFile(bytes);
    } catch (const PdfLimit &limit) {
        return failure(limit.cause);
    } catch (const QPDFExc &error) {
        if (error.getErrorCode() == qpdf_e_password)
            return failure(Tr::tr(
                "this PDF is locked with a password. Save a copy without one, and import that"));
        return failure(damaged);
    } catch (const std::exception &) {
        return failure(damaged);
    }
}

} // namespace cursus::reading
