#include "workflows/input_formats.h"

#include "base/tr.h"
#include "base/xml_tree.h"
#include "builders/reactive_resume.h"
#include "builders/rendercv.h"
#include "formats/bibliography/medline_reader.h"
#include "formats/bibliography/ris_reader.h"
#include "formats/bibtex/reader.h"
#include "formats/bundle.h"
#include "formats/csljson/reader.h"
#include "formats/jsonresume/reader.h"
#include "formats/linkedin.h"
#include "formats/orcid/reader.h"
#include "formats/table/reader.h"
#include "formats/workbook/ods_reader.h"
#include "formats/workbook/xlsx_reader.h"
#include "native/backup_json.h"
#include "native/native_json.h"
#include "reading/latex/latex_lines.h"
#include "reading/pdf/pdf_lines.h"
#include "reading/reader.h"
#include "reading/sources/docx_lines.h"
#include "reading/sources/markup.h"
#include "reading/sources/odt_lines.h"
#include "workflows/unread_formats.h"

namespace cursus {
namespace {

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
        return reading::isDocx(file.members) || reading::isOdt(file.members);
    return file.isCv || reading::looksLikeHtml(file.text) || reading::looksLikeCv(file.text);
}

Result<Warned<reading::Draft>> draftOf(const Result<reading::Lines> &lines, const InputFile &file,
                                       const Warnings &warnings = {})
{
    if (!lines)
        return std::unexpected(lines.error());
    return reading::draftOf(*lines, file.kind).transform([&](const reading::Draft &draft) {
        Warned<reading::Draft> read{draft, warnings};
        if (std::ranges::any_of(*lines, &reading::Line::isHidden))
            read.warnings.append(
                makeNotice(Tr::tr("what the file hides, strikes out or has in comments "
                                  "is in the header’s private notes")));
        return read;
    });
}

Result<Warned<reading::Draft>> readDocument(const InputFile &file)
{
    if (reading::isDocx(file.members))
        return draftOf(reading::linesFromDocx(file.members), file);
    if (reading::isOdt(file.members))
        return draftOf(reading::linesFromOdt(file.members), file);
    return draftOf(reading::linesOf(file.text), file);
}

Result<Warned<reading::Draft>> readPdf(const InputFile &file)
{
    const auto text = reading::readPdfText(file.bytes);
    if (!text)
        return std::unexpected(text.error());
    auto read = draftOf(text->lines, file);
    if (read)
        read->value.pages = text->pages;
    return read;
}

bool isLatex(const InputFile &file)
{
    return reading::isLatexDocument(file.text) || !reading::mainLatexFile(file.members).isEmpty();
}

Result<Warned<reading::Draft>> readLatex(const InputFile &file)
{
    using reading::LatexProject;
    const QString main = reading::mainLatexFile(file.members);
    const LatexProject beside =
        file.folder ? LatexProject::inFolder(*file.folder, file.encoding) : LatexProject();
    const LatexProject project = main.isEmpty() ? beside : LatexProject::among(file.members, main);
    const Result<QString> source = main.isEmpty() ? file.text : file.members.readText(main);
    return source
        .and_then([&](const QString &text) { return reading::linesFromLatex(text, project); })
        .and_then([&](const Warned<reading::Lines> &lines) {
            return draftOf(lines.value, file, lines.warnings);
        });
}

} // namespace

const QList<InputFormat> &inputFormats()
{
    static const QList<InputFormat> formats{
        {.label = Tr::tr("Cursus JSON"),
         .extensions = {"json"},
         .recognises =
             [](const InputFile &file) {
                 return looksLikeNativeJson(file.json) || isBackupJson(file.bytes);
             },
         .read =
             [](const InputFile &file) {
                 return file.json.isObject() ? readNativeJson(file.json.toObject())
                                             : readBackupJson(file.bytes);
             },
         .native = InputFormat::Native::Json},
        {.label = Tr::tr("Cursus bundle"),
         .extensions = {"cursus"},
         .recognises =
             [](const InputFile &file) {
                 return file.isBackup
                        || (!file.bytes.isEmpty() && file.members.paths.contains("profile.json"));
             },
         .read = [](const InputFile &file) { return readBundle(file.bytes); },
         .native = InputFormat::Native::Bundle},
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
        {"PDF",
         {"pdf"},
         [](const InputFile &file) { return reading::isPdf(file.bytes); },
         readPdf,
         false,
         true},
        {"LaTeX", {"tex", "zip"}, isLatex, readLatex, false, true},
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
         [](const InputFile &file) {
             return table::recognises(file.text, file.kind, file.language);
         },
         [](const InputFile &file) {
             return table::readSheet(file.text).transform(
                 [](const table::Sheet &sheet) { return QList{sheet}; });
         },
         false,
         true},
        {Tr::tr("a workbook from Excel or LibreOffice"),
         {"xlsx", "xlsm", "ods"},
         [](const InputFile &file) {
             return workbook::isXlsx(file.members) || workbook::isOds(file.members);
         },
         [](const InputFile &file) {
             return workbook::isXlsx(file.members) ? workbook::readXlsx(file.members)
                                                   : workbook::readOds(file.members);
         },
         false,
         true},
        {Tr::tr("a CV as Word, OpenDocument, HTML, Markdown or text"),
         {"docx", "odt", "html", "htm", "md", "txt"},
         isDocument,
         readDocument,
         false,
         true},
    };
    return formats;
}

const InputFormat *formatOf(const InputFile &file)
{
    const auto found = std::ranges::find_if(
        inputFormats(), [&](const InputFormat &format) { return format.recognises(file); });
    return found == inputFormats().end() ? nullptr : &*found;
}

QString formatOfPastedText(const QString &text)
{
    const auto file = decodeInput(text.toUtf8());
    for (const InputFormat &format : inputFormats()) {
        if (file && !format.isGuessed && format.recognises(file->value))
            return format.label;
    }
    return {};
}

} // namespace cursus
