#include "workflows/format_registry.h"

#include "core/json/json_printer.h"
#include "core/json/native_json.h"
#include "core/tr.h"
#include "formats/bundle.h"
#include "formats/jsonresume/reader.h"
#include "formats/jsonresume/writer.h"
#include "output/docx/docx_writer.h"
#include "output/html_writer.h"
#include "output/markdown_writer.h"
#include "output/pdf/pdf_writer.h"
#include "output/text_writer.h"

#include "core/parallel.h"
#include "formats/bibliography/medline_reader.h"
#include "formats/bibliography/ris_reader.h"
#include "formats/bibtex/reader.h"
#include "formats/bibtex/writer.h"
#include "formats/builders/reactive_resume.h"
#include "formats/builders/rendercv.h"
#include "formats/csljson/reader.h"
#include "formats/csljson/writer.h"
#include "formats/linkedin.h"
#include "formats/orcid/reader.h"
#include "formats/table/reader.h"
#include "formats/text/docx_lines.h"
#include "formats/text/markup.h"
#include "formats/text/reader.h"
#include "workflows/unread_formats.h"
#include <algorithm>

namespace cursus {
namespace {

Result<Exported> exportPdf(const CvRequest &request)
{
    auto pipeline = std::make_shared<Pipeline>();
    auto exported = pipeline->pages(request).and_then([](const Pages &pages) {
        return writePdf(pages).transform([&](const QByteArray &bytes) {
            return Exported{bytes, pages.warnings, pages.linesOverLimit};
        });
    });
    releaseElsewhere(std::move(pipeline));
    return exported;
}

Result<Exported> exportHtml(const CvRequest &request)
{
    const auto isHidden = [&](const HeaderContact &contact) {
        return request.variant.hiddenOnWeb.contains(Contact::Type(contact.type));
    };
    return request.theme().and_then([&](const Theme &theme) {
        return Pipeline().document(request).transform([&](Document document) {
            document.header.contacts.removeIf(isHidden);
            return Exported{writeHtml(document, theme)};
        });
    });
}

Result<Exported> exportDocx(const CvRequest &request)
{
    return request.theme().and_then([&](const Theme &theme) {
        return Pipeline()
            .document(request)
            .and_then([&](const Document &document) {
                return writeDocx(document, theme, request.paper());
            })
            .transform([](const QByteArray &bytes) { return Exported{bytes}; });
    });
}

Result<Exported> exportMarkdown(const CvRequest &request)
{
    return Pipeline().document(request).transform(
        [](const Document &document) { return Exported{writeMarkdown(document)}; });
}

Result<Exported> exportText(const CvRequest &request)
{
    return Pipeline().document(request).transform(
        [&](const Document &document) { return Exported{writeText(document, request.textWidth)}; });
}

Result<Exported> exportNativeJson(const CvRequest &request)
{
    return Exported{printJson(writeNativeJson(request.profile))};
}

Result<Exported> exportBundle(const CvRequest &request)
{
    return writeBundle(request.profile, request.lineage).transform([](const QByteArray &bytes) {
        return Exported{bytes};
    });
}

Result<Exported> exportJsonResume(const CvRequest &request)
{
    const auto [bytes, warnings] = jsonresume::write(request.selection());
    return Exported{bytes, warnings};
}

template <QByteArray (*write)(const QList<EntryPtr> &)>
Result<Exported> exportBibliography(const CvRequest &request)
{
    const QList<EntryPtr> publications = request.selection().entriesOf(publicationKind());
    return Exported{write(publications), publications.isEmpty()
                                             ? Warnings{{Tr::tr("this CV has no publications")}}
                                             : Warnings()};
}

Result<Warned<Profile>> readOrcid(const InputFile &file)
{
    if (!file.members.paths.isEmpty())
        return orcid::read(file.members);
    return (file.text.isEmpty() ? treeFromJson(file.json) : treeFromXml(file.text))
        .and_then([](const Tree &tree) { return orcid::read(QList{tree}); });
}

bool isDocument(const InputFile &file)
{
    if (file.text.isEmpty() || namedRefusalOf(file.text))
        return text::isDocx(file.members);
    return file.isCv || text::looksLikeHtml(file.text) || text::looksLikeCv(file.text);
}

Result<Warned<Profile>> readDocument(const InputFile &file)
{
    return linesOf(file)
        .and_then([&](const text::Lines &lines) { return text::draftOf(lines, file.kind); })
        .transform([](const text::Draft &draft) {
            return Warned<Profile>{text::finished(draft.profile)};
        });
}

template <class Matches>
const OutputFormat *findOutputFormat(Matches matches)
{
    const auto found = std::ranges::find_if(outputFormats(), matches);
    return found == outputFormats().end() ? nullptr : &*found;
}

} // namespace

Result<text::Lines> linesOf(const InputFile &file)
{
    return text::isDocx(file.members) ? text::linesFromDocx(file.members)
                                      : text::linesOf(file.text);
}

const QList<InputFormat> &inputFormats()
{
    static const QList<InputFormat> formats{
        {Tr::tr("Cursus JSON"),
         {"json"},
         [](const InputFile &file) { return looksLikeNativeJson(file.json); },
         [](const InputFile &file) { return readNativeJson(file.json.toObject()); }},
        {Tr::tr("Cursus bundle"),
         {"cursus"},
         [](const InputFile &file) {
             return !file.bytes.isEmpty() && file.members.paths.contains("profile.json");
         },
         [](const InputFile &file) { return readBundle(file.bytes); }},
        {"ORCID",
         {"json", "xml", "zip"},
         [](const InputFile &file) {
             return orcid::recognises(file.json) || orcid::recognises(file.text)
                    || orcid::recognises(file.members);
         },
         readOrcid},
        {Tr::tr("LinkedIn export"),
         {"zip"},
         [](const InputFile &file) { return linkedin::recognises(file.members); },
         [](const InputFile &file) { return linkedin::read(file.members); }},
        {"RenderCV",
         {"yaml", "yml"},
         [](const InputFile &file) {
             return rendercv::recognises(file.text) || rendercv::recognises(file.json);
         },
         [](const InputFile &file) {
             return rendercv::read(file.text.isEmpty() ? file.bytes : file.text.toUtf8(),
                                   file.folder);
         }},
        {"Reactive Resume",
         {"json"},
         [](const InputFile &file) { return reactive::recognises(file.json); },
         [](const InputFile &file) { return reactive::read(file.json, file.folder); }},
        {Tr::tr("JSON Resume"),
         {"json"},
         [](const InputFile &file) { return jsonresume::recognises(file.json); },
         [](const InputFile &file) { return jsonresume::read(file.json.toObject(), file.folder); }},
        {"CSL-JSON",
         {"json"},
         [](const InputFile &file) { return csljson::recognises(file.json); },
         [](const InputFile &file) { return csljson::read(file.json); },
         true},
        {"MEDLINE",
         {"nbib", "txt"},
         [](const InputFile &file) { return medline::recognises(file.text); },
         [](const InputFile &file) { return medline::read(file.text); },
         true},
        {"RIS",
         {"ris"},
         [](const InputFile &file) { return ris::recognises(file.text); },
         [](const InputFile &file) { return ris::read(file.text); },
         true},
        {"BibTeX",
         {"bib", "bibtex"},
         [](const InputFile &file) { return bibtex::recognises(file.text); },
         [](const InputFile &file) { return bibtex::read(file.text); },
         true},
        {Tr::tr("a spreadsheet as CSV"),
         {"csv", "tsv"},
         [](const InputFile &file) { return table::recognises(file.text, file.kind); },
         [](const InputFile &file) { return table::read(file.text, file.kind); },
         false,
         InputFormat::Review::Columns},
        {Tr::tr("a CV as Word, HTML, Markdown or text"),
         {"docx", "html", "htm", "md", "txt"},
         isDocument,
         readDocument,
         false,
         InputFormat::Review::Text},
    };
    return formats;
}

const QList<OutputFormat> &outputFormats()
{
    static const QList<OutputFormat> formats{
        {"pdf", Tr::tr("PDF"), {"pdf"}, false, exportPdf},
        {"html", Tr::tr("Web page"), {"html", "htm"}, false, exportHtml},
        {"txt", Tr::tr("Plain text"), {"txt", "text"}, false, exportText},
        {"md", Tr::tr("Markdown"), {"md", "markdown"}, false, exportMarkdown},
        {"docx", Tr::tr("Word"), {"docx"}, false, exportDocx},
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
