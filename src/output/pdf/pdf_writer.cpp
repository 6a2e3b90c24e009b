#include "output/pdf/pdf_writer.h"

#include "core/tr.h"
#include "output/page_painter.h"
#include "output/pdf/bookmarks.h"
#include "output/pdf/content_marking.h"
#include "output/printing.h"
#include "output/without_controls.h"

#include <qpdf/Buffer.hh>
#include <qpdf/QPDF.hh>
#include <qpdf/QPDFWriter.hh>

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QXmlStreamWriter>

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

QByteArray xmpOf(const Pages &pages)
{
    const QString dc = "http://purl.org/dc/elements/1.1/";
    const QString rdf = "http://www.w3.org/1999/02/22-rdf-syntax-ns#";
    const QString ua = "http://www.aiim.org/pdfua/ns/id/";
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.writeProcessingInstruction("xpacket", R"(begin="" id="W5M0MpCehiHzreSzNTczkc9d")");
    xml.writeNamespace("adobe:ns:meta/", "x");
    xml.writeStartElement("adobe:ns:meta/", "xmpmeta");
    xml.writeNamespace(rdf, "rdf");
    xml.writeNamespace(dc, "dc");
    xml.writeNamespace(ua, "pdfuaid");
    xml.writeStartElement(rdf, "RDF");
    xml.writeStartElement(rdf, "Description");
    xml.writeAttribute(rdf, "about", "");
    xml.writeTextElement(ua, "part", "1");
    xml.writeStartElement(dc, "title");
    xml.writeStartElement(rdf, "Alt");
    xml.writeStartElement(rdf, "li");
    xml.writeAttribute("xml:lang", "x-default");
    xml.writeCharacters(withoutControls(pages.title));
    for (int open = 6; open > 0; --open)
        xml.writeEndElement();
    xml.writeProcessingInstruction("xpacket", R"(end="r")");
    return bytes;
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
    Object metadata = pdf.newStream(xmpOf(pages).toStdString());
    metadata.replaceDict(Object::parse("<< /Type /Metadata /Subtype /XML >>"));
    catalog.replaceKey("/Metadata", metadata);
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
        markContent(pdf, pages);
        addBookmarks(pdf, pages);
        describe(pdf, pages);
        return bytesOf(pdf);
    } catch (const std::exception &error) {
        return failure(
            Tr::tr("the PDF could not be finished: %1").arg(QString::fromUtf8(error.what())));
    }
}

} // namespace cursus
