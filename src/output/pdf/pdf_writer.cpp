#include "output/pdf/pdf_writer.h"

#include "base/tr.h"
#include "output/pdf/attachments.h"
#include "output/pdf/bookmarks.h"
#include "output/pdf/page_content.h"
#include "output/pdf/structure_tree.h"
#include "output/without_controls.h"

#include <QXmlStreamWriter>
#include <QtConcurrentMap>
#include <QtConcurrentRun>

#include <numeric>

namespace cursus {
namespace {

using namespace pdf;

QList<Stream> contentsOf(const Pages &pages, const QList<QList<Mark>> &marks,
                         const Embedding &embedding)
{
    QList<qsizetype> numbers(marks.size());
    std::ranges::iota(numbers, 0);
    return QtConcurrent::blockingMapped(numbers, [&](qsizetype i) {
        return compressed({},
                          contentOf(pages.pages[i], marks[i], pages.size().height(), embedding));
    });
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
    // PDF/UA forbids the box that stands for a missing character, and an attached file has no tags.
    if (pages.missing.isEmpty() && !pages.hasAttachments())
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

std::string infoOf(const Pages &pages)
{
    return std::format("<</Title{}/Author{}/Creator(Cursus)/CreationDate{}>>",
                       textString(pages.title), textString(pages.author),
                       textString("D:" + pages.date.toString(Qt::ISODate).remove(u'-')));
}

QByteArray write(const Pages &pages)
{
    File file;
    const ObjectId pageTree = file.reserve();
    std::vector<ObjectId> sheets(pages.pages.size());
    std::ranges::generate(sheets, [&] { return file.reserve(); });
    const QList<QList<Mark>> marks = marksOf(pages);

    // The task has the file to itself until its result is taken.
    const QFuture<Structure> tagging =
        QtConcurrent::run([&] { return addStructureTree(file, sheets, pages, marks); });
    const Embedding embedding(pages);
    const QList<Stream> contents = contentsOf(pages, marks, embedding);
    const Structure structure = tagging.result();

    const ObjectId resources = embedding.addTo(file);
    for (qsizetype i = 0; i < contents.size(); ++i) {
        const ObjectId content = file.add(contents[i]);
        file.set(sheets[i],
                 std::format(
                     "<</Type/Page/Parent {}/MediaBox[0 0 {:g} {:g}]/Resources {}/Contents {}{}>>",
                     pageTree, pages.size().width(), pages.size().height(), resources, content,
                     structure.pageEntries[i]));
    }
    file.set(pageTree,
             std::format("<</Type/Pages/Kids[{}]/Count {}>>", joined(sheets), sheets.size()));
    const ObjectId metadata = file.add(Stream{"/Type/Metadata/Subtype/XML", xmpOf(pages)});
    const std::string bookmarks = addBookmarks(file, sheets, pages);
    const ObjectId catalog = file.add(
        std::format("<</Type/Catalog/Pages {}/StructTreeRoot {}/MarkInfo<</Marked true>>"
                    "/Metadata {}/Lang{}/ViewerPreferences<</DisplayDocTitle true>>{}>>",
                    pageTree, structure.root, metadata, textString(pages.language), bookmarks));
    const ObjectId info = file.add(infoOf(pages));
    return file.bytes(catalog, info);
}

Pages withStandInsEmptied(Pages pages)
{
    for (const PagesPart &part : std::as_const(pages.parts)) {
        if (!part.attachment.isEmpty())
            pages.pages[part.firstPage] = {};
    }
    return pages;
}

} // namespace

Result<QByteArray> writePdf(const Pages &pages)
{
    if (!pages.hasAttachments())
        return write(pages);
    try {
        return withAttachments(write(withStandInsEmptied(pages)), pages.parts);
    } catch (const std::exception &error) {
        return failure(
            Tr::tr("the PDF could not be finished: %1").arg(QString::fromUtf8(error.what())));
    }
}

} // namespace cursus
