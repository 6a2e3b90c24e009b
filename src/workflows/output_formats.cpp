#include "workflows/output_formats.h"

#include "base/all_cores.h"
#include "base/tr.h"
#include "formats/bibtex/writer.h"
#include "formats/bundle.h"
#include "formats/csljson/writer.h"
#include "formats/jsonresume/writer.h"
#include "native/backup_json.h"
#include "output/bare_picture.h"
#include "output/docx/docx_writer.h"
#include "output/latex/latex_writer.h"
#include "output/markdown_writer.h"
#include "output/pdf/pdf_writer.h"
#include "output/text_writer.h"
#include "workflows/own_themes.h"
#include "workflows/pipeline.h"
#include "workflows/shared_document.h"
#include "workflows/web_site.h"
#include "workflows/workbook_export.h"

#include <QFileInfo>

#include <algorithm>

namespace cursus {
namespace {

Result<Exported> exportPdf(const CvRequest &request)
{
    auto pipeline = std::make_shared<Pipeline>();
    Result<Pages> pages = pipeline->pages(request);
    discardElsewhere(std::move(pipeline));
    if (!pages)
        return std::unexpected(pages.error());
    const auto exported = writePdf(*pages).transform(
        [&](const QByteArray &bytes) { return Exported{bytes, pages->warnings, pages->overruns}; });
    discardElsewhere(std::move(*pages));
    return exported;
}

Result<Exported> exportDocx(const CvRequest &request)
{
    const auto theme = request.theme();
    if (!theme)
        return std::unexpected(theme.error());
    const auto document = Pipeline().document(request).transform(withBarePictures);
    if (!document)
        return std::unexpected(document.error());
    const PageSetup setup{*theme, request.paper(), request.variant.maxPages};
    const DocxTheme look = docxThemeOf(*document, setup, request.variant.wordFont);
    const auto bytes = writeDocx(*document, look, setup);
    if (!bytes)
        return std::unexpected(bytes.error());

    Exported exported = exportedWithoutPages(*bytes, *document);
    const auto limitsPages = [](const Length &length) { return length.limits.pages.has_value(); };
    if (look.isOverLimit || std::ranges::any_of(document->lengths, limitsPages)) {
        const PageSetup asInWord{look.theme, setup.paper, setup.maxPages, look.theme.lineSpacing};
        exported.overruns = Typesetter().typeset(*document, asInWord).overruns;
    }
    return exported;
}

/// It has the look of the theme `tex`, whatever the variant's is.
Result<Exported> exportLatex(const CvRequest &asked)
{
    CvRequest request = asked;
    if (request.variant.theme != "tex")
        useTheme(request.variant, "tex");
    const auto theme = request.theme();
    if (!theme)
        return std::unexpected(theme.error());
    auto document = Pipeline().document(request);
    if (!document)
        return std::unexpected(document.error());
    document->header.photo.reset();
    PageSetup setup{*theme, request.paper(), request.variant.maxPages};
    setup.theme = Typesetter()
                      .themeThatFits(*document, setup)
                      .value_or(document->isProse ? *theme : theme->tightened(1));
    Exported exported = exportedWithoutPages(writeLatex(*document, setup), *document);
    if (!std::ranges::all_of(document->sections, &QList<DocumentFigure>::isEmpty,
                             &DocumentSection::figures))
        exported.warnings.append(
            makeNotice(Tr::tr("a LaTeX file holds no pictures; put yours beside it as figure1.png, "
                              "figure2.png and so on")));
    return exported;
}

Result<Exported> exportMarkdown(const CvRequest &request)
{
    return Pipeline().plainDocument(request).transform([](const Document &document) {
        return exportedWithoutPages(writeMarkdown(withBarePictures(document)), document);
    });
}

Result<Exported> exportText(const CvRequest &request)
{
    return Pipeline().plainDocument(request).transform([&](const Document &document) {
        return exportedWithoutPages(writeText(document, request.textWidth), document);
    });
}

Result<Exported> exportNativeJson(const CvRequest &request)
{
    return Exported{printBackupJson(request.profile)};
}

Result<Exported> exportBundle(const CvRequest &request)
{
    return writeBundle(request.profile, request.history).transform([](const QByteArray &bytes) {
        return Exported{bytes};
    });
}

Result<Exported> exportJsonResume(const CvRequest &request)
{
    Selection selection = request.selection();
    selection.photo = withoutMetadata(selection.photo);
    const auto [bytes, warnings] = jsonresume::write(selection);
    return Exported{bytes, warnings};
}

template <QByteArray (*write)(const QList<EntryPtr> &)>
Result<Exported> exportBibliography(const CvRequest &request)
{
    const Selection selection = request.selection();
    QList<EntryPtr> publications = selection.entriesOf(publicationKind());
    for (const EntryPtr &cited : selection.cited) {
        if (cited->kind == &publicationKind()
            && !std::ranges::contains(publications, cited->id, &Entry::id))
            publications.append(cited);
    }
    Exported exported{write(publications)};
    if (publications.isEmpty())
        exported.warnings.append({Tr::tr("this CV has no publications")});
    return exported;
}

template <class Matches>
const OutputFormat *findOutputFormat(Matches matches)
{
    const auto found = std::ranges::find_if(outputFormats(), matches);
    return found == outputFormats().end() ? nullptr : &*found;
}

} // namespace

const QList<OutputFormat> &outputFormats()
{
    static const QList<OutputFormat> formats{
        {"pdf", Tr::tr("PDF"), {"pdf"}, false, exportPdf},
        {"html",
         Tr::tr("Web page"),
         {"html", "htm"},
         false,
         [](const CvRequest &request) { return exportWebPage(request); }},
        {"txt", Tr::tr("Plain text"), {"txt", "text"}, false, exportText},
        {"md", Tr::tr("Markdown"), {"md", "markdown"}, false, exportMarkdown},
        {"docx", Tr::tr("Word"), {"docx"}, false, exportDocx},
        {"latex", "LaTeX", {"tex"}, false, exportLatex},
        {"json", Tr::tr("Cursus JSON (whole profile)"), {"json"}, true, exportNativeJson},
        {"cursus", Tr::tr("Cursus bundle (whole profile)"), {"cursus"}, true, exportBundle},
        {"jsonresume", Tr::tr("JSON Resume"), {"json"}, true, exportJsonResume},
        {"bibtex",
         Tr::tr("BibTeX (publications)"),
         {"bib", "bibtex"},
         true,
         exportBibliography<bibtex::write>},
        {"csl-json",
         Tr::tr("CSL-JSON (publications)"),
         {"json"},
         true,
         exportBibliography<csljson::write>},
        {"xlsx",
         Tr::tr("Excel workbook (a sheet for each section)"),
         {"xlsx"},
         true,
         [](const CvRequest &request) { return exportWorkbook(request); }},
    };
    return formats;
}

const OutputFormat *outputFormatNamed(const QString &name)
{
    return findOutputFormat(
        [&](const OutputFormat &format) { return format.name == name.toLower(); });
}

const OutputFormat *outputFormatForPath(const QString &path)
{
    const QString extension = QFileInfo(path).suffix().toLower();
    return findOutputFormat(
        [&](const OutputFormat &format) { return format.extensions.contains(extension); });
}

} // namespace cursus
