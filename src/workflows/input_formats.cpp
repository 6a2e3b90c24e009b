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
                makeNotice(Tr::tr("hidden text, struck-out text and comments from the file are "
                                  "kept in the header’s private notes")));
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
        {.label = "ORCID",
         .extensions = {"json", "xml", "zip"},
         .recognises =
             [](const InputFile &file) {
                 return orcid::recognises(file.json) || orcid::recognises(file.text)
                        || orcid::recognises(file.members);
             },
         .read = readOrcid},
        {.label = Tr::tr("LinkedIn export"),
         .extensions = {"zip"},
         .recognises = [](const InputFile &file) { return linkedin::recognises(file.members); },
         .read = [](const InputFile &file) { return linkedin::read(file.members); }},
        {.label = "RenderCV",
         .extensions = {"yaml", "yml"},
         .recognises =
             [](const InputFile &file) {
                 return rendercv::recognises(file.text) || rendercv::recognises(file.json);
             },
         .read =
             [](const InputFile &file) {
                 return rendercv::read(file.text.isEmpty() ? file.bytes : file.text.toUtf8(),
                                       file.folder);
             }},
        {.label = "Reactive Resume",
         .extensions = {"json"},
         .recognises = [](const InputFile &file) { return reactive::recognises(file.json); },
         .read = [](const InputFile &file) { return reactive::read(file.json, file.folder); }},
        {.label = Tr::tr("JSON Resume"),
         .extensions = {"json"},
         .recognises = [](const InputFile &file) { return jsonresume::recognises(file.json); },
         .read =
             [](const InputFile &file) {
                 return jsonresume::read(file.json.toObject(), file.folder);
             }},
        {.label = "CSL-JSON",
         .extensions = {"json"},
         .recognises = [](const InputFile &file) { return csljson::recognises(file.json); },
         .read = [](const InputFile &file) { return csljson::read(file.json); },
         .isBibliography = true},
        {.label = "PDF",
         .extensions = {"pdf"},
         .recognises = [](const InputFile &file) { return reading::isPdf(file.bytes); },
         .read = readPdf,
         .isGuessed = true},
        {.label = "LaTeX",
         .extensions = {"tex", "zip"},
         .recognises = isLatex,
         .read = readLatex,
         .isGuessed = true},
        {.label = "MEDLINE",
         .extensions = {"nbib", "txt"},
         .recognises = [](const InputFile &file) { return medline::recognises(file.text); },
         .read = [](const InputFile &file) { return medline::read(file.text); },
         .isBibliography = true},
        {.label = "RIS",
         .extensions = {"ris"},
         .recognises = [](const InputFile &file) { return ris::recognises(file.text); },
         .read = [](const InputFile &file) { return ris::read(file.text); },
         .isBibliography = true},
        {.label = "BibTeX",
         .extensions = {"bib", "bibtex"},
         .recognises = [](const InputFile &file) { return bibtex::recognises(file.text); },
         .read = [](const InputFile &file) { return bibtex::read(file.text); },
         .isBibliography = true},
        {.label = Tr::tr("a spreadsheet as CSV"),
         .extensions = {"csv", "tsv"},
         .recognises =
             [](const InputFile &file) {
                 return table::recognises(file.text, file.kind, file.language);
             },
         .read = readSheetsOf,
         .isGuessed = true},
        {.label = Tr::tr("a workbook from Excel or LibreOffice"),
         .extensions = {"xlsx", "xlsm", "ods"},
         .recognises =
             [](const InputFile &file) {
                 return workbook::isXlsx(file.members) || workbook::isOds(file.members);
             },
         .read = readSheetsOf,
         .isGuessed = true},
        {.label = Tr::tr("a CV as Word, OpenDocument, HTML, Markdown or text"),
         .extensions = {"docx", "odt", "html", "htm", "md", "txt"},
         .recognises = isDocument,
         .read = readDocument,
         .isGuessed = true},
    };
    return formats;
}

const InputFormat *formatOf(const InputFile &file)
{
    const auto found = std::ranges::find_if(
        inputFormats(), [&](const InputFormat &format) { return format.recognises(file); });
    return found == inputFormats().end() ? nullptr : &*found;
}

Result<QList<table::Sheet>> readSheetsOf(const InputFile &file)
{
    if (workbook::isXlsx(file.members))
        return workbook::readXlsx(file.members);
    if (workbook::isOds(file.members))
        return workbook::readOds(file.members);
    return table::readSheet(file.text).transform(
        [](const table::Sheet &sheet) { return QList{sheet}; });
}

QString formatOfPastedText(const QString &text)
{
    const auto file = decodeInput(text.toUtf8());
    if (!file)
        return {};
    for (const InputFormat &format : inputFormats()) {
        if (!format.isGuessed && format.recognises(file->value))
            return format.label;
    }
    return {};
}

} // namespace cursus
