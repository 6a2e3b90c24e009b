#include "output/pdf/attachments.h"

#include "base/tr.h"

#include <qpdf/Buffer.hh>
#include <qpdf/Pl_Discard.hh>
#include <qpdf/QPDF.hh>
#include <qpdf/QPDFAcroFormDocumentHelper.hh>
#include <qpdf/QPDFExc.hh>
#include <qpdf/QPDFPageDocumentHelper.hh>
#include <qpdf/QPDFWriter.hh>

namespace cursus::pdf {
namespace {

/// A file that needs repair is refused, because a repair can lose pages without saying so.
std::unique_ptr<QPDF> openPdf(const QByteArray &file)
{
    auto pdf = std::make_unique<QPDF>();
    pdf->setSuppressWarnings(true);
    pdf->setAttemptRecovery(false);
    pdf->processMemoryFile("attachment", file.constData(), file.size());
    return pdf;
}

bool isReadable(QPDFPageObjectHelper &page)
{
    Pl_Discard nowhere;
    return std::ranges::all_of(page.getPageContents(), [&](QPDFObjectHandle stream) {
        bool isDecoded = false;
        return stream.pipeStreamData(&nowhere, &isDecoded, 0, qpdf_dl_generalized, true);
    });
}

/// The keys by which the page's content is found among its own file's tags mean others here.
void untag(QPDFPageObjectHelper &page)
{
    page.getObjectHandle().removeKey("/StructParents");
    for (QPDFAnnotationObjectHelper &annotation : page.getAnnotations())
        annotation.getObjectHandle().removeKey("/StructParent");
}

/// Returns the first of the copies.
QPDFObjectHandle copyPages(QPDF &file, QPDF &target, const QPDFObjectHandle &before)
{
    QPDFPageDocumentHelper source(file);
    // What is filled into a form or written in its margin becomes a part of the page.
    QPDFAcroFormDocumentHelper(file).generateAppearancesIfNeeded();
    source.flattenAnnotations();
    source.pushInheritedAttributesToPage();
    std::vector<QPDFObjectHandle> copies;
    for (QPDFPageObjectHelper &page : source.getAllPages()) {
        untag(page);
        copies.push_back(target.copyForeignObject(page.getObjectHandle()));
        target.addPageAt(copies.back(), true, before);
    }
    return copies.at(0);
}

QByteArray bytesOf(QPDF &pdf)
{
    QPDFWriter writer(pdf);
    writer.setOutputMemory();
    writer.setDeterministicID(true);
    writer.setObjectStreamMode(qpdf_o_generate);
    writer.write();
    const auto buffer = writer.getBufferSharedPointer();
    return {reinterpret_cast<const char *>(buffer->getBuffer()), qsizetype(buffer->getSize())};
}

} // namespace

QByteArray withAttachments(const QByteArray &packet, const QList<PagesPart> &parts)
{
    const std::unique_ptr<QPDF> pdf = openPdf(packet);
    // The copies read their streams from these when the PDF is written.
    std::vector<std::unique_ptr<QPDF>> files;
    QPDFObjectHandle bookmark = pdf->getRoot().getKey("/Outlines").getKey("/First");
    for (const PagesPart &part : parts) {
        if (!part.attachment.isEmpty()) {
            QPDFObjectHandle destination = bookmark.getKey("/Dest");
            const QPDFObjectHandle standIn = destination.getArrayItem(0);
            files.push_back(openPdf(part.attachment));
            destination.setArrayItem(0, copyPages(*files.back(), *pdf, standIn));
            pdf->removePage(standIn);
        }
        bookmark = bookmark.getKey("/Next");
    }
    return bytesOf(*pdf);
}

Result<int> countAttachedPages(const QByteArray &file)
{
    const auto locked =
        failure(Tr::tr("the PDF is locked; attach a copy without a password or restrictions"));
    const auto damaged = failure(Tr::tr("the file is damaged, or is not a PDF"));
    try {
        const auto pdf = openPdf(file);
        if (!pdf->allowModifyAssembly())
            return locked;
        std::vector<QPDFPageObjectHelper> pages = QPDFPageDocumentHelper(*pdf).getAllPages();
        const QPDFObjectHandle count = pdf->getRoot().getKey("/Pages").getKey("/Count");
        const bool lacksPages = count.isInteger() && count.getIntValue() > std::ssize(pages);
        if (pages.empty() || lacksPages || !std::ranges::all_of(pages, isReadable))
            return damaged;
        return int(pages.size());
    } catch (const QPDFExc &error) {
        return error.getErrorCode() == qpdf_e_password ? locked : damaged;
    } catch (const std::exception &) {
        return damaged;
    }
}

} // namespace cursus::pdf
