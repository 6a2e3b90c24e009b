#include "output/pdf/pdf_writer.h"

#include "core/tr.h"
#include "output/page_painter.h"
#include "output/pdf/exact_text.h"
#include "output/pdf/navigation.h"
#include "output/printing.h"

#include <qpdf/Buffer.hh>
#include <qpdf/QPDF.hh>
#include <qpdf/QPDFWriter.hh>

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace cursus {
namespace {

using Object = QPDFObjectHandle;

QByteArray paint(const Pages &pages)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setPageLayout(pageLayoutOf(pages));
    writer.setResolution(72 * unitsPerPoint);
    QPainter painter(&writer);
    FontCache fonts;
    for (const Page &page : pages.pages) {
        if (&page != &pages.pages.first())
            writer.newPage();
        paintPage(painter, page, fonts);
    }
    painter.end();
    return buffer.data();
}

/// Replaces all that Qt wrote of the clock and at random.
void describe(QPDF &pdf, const Pages &pages)
{
    const auto text = [](const QString &value) {
        return Object::newUnicodeString(value.toStdString());
    };
    const Object info = Object::newDictionary({
        {"/Title", text(pages.title)},
        {"/Author", text(pages.author)},
        {"/Creator", text("Cursus")},
        {"/CreationDate", text("D:" + pages.date.toString(Qt::ISODate).remove(u'-'))},
    });
    pdf.getTrailer().replaceKey("/Info", pdf.makeIndirectObject(info));
    pdf.getTrailer().removeKey("/ID");

    Object catalog = pdf.getRoot();
    catalog.removeKey("/Metadata");
    catalog.removeKey("/Names");
    catalog.replaceKey("/Lang", text(pages.language));
    catalog.replaceKey("/ViewerPreferences",
                       Object::newDictionary({{"/DisplayDocTitle", Object::newBool(true)}}));
}

QByteArray bytesOf(QPDF &pdf)
{
    QPDFWriter writer(pdf);
    writer.setOutputMemory();
    writer.setDeterministicID(true);
    writer.setObjectStreamMode(qpdf_o_generate);
    writer.setMinimumPDFVersion("1.7");
    writer.write();
    const auto buffer = writer.getBufferSharedPointer();
    return {reinterpret_cast<const char *>(buffer->getBuffer()), qsizetype(buffer->getSize())};
}

} // namespace

Result<QByteArray> writePdf(const Pages &pages)
{
    const QByteArray painted = paint(pages);
    try {
        QPDF pdf;
        pdf.setSuppressWarnings(true);
        pdf.processMemoryFile("CV", painted.constData(), painted.size());
        makeTextExact(pdf, pages);
        addLinks(pdf, pages);
        addBookmarks(pdf, pages);
        describe(pdf, pages);
        return bytesOf(pdf);
    } catch (const std::exception &error) {
        return failure(
            Tr::tr("the PDF could not be finished: %1").arg(QString::fromUtf8(error.what())));
    }
}

} // namespace cursus
