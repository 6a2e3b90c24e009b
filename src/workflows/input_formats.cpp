#include "workflows/input_formats.h"

#include "base/tr.h"
#include "base/xml_tree.h"
#include "formats/bibliography/medline_reader.h"
#include "formats/bibliography/ris_reader.h"
#include "formats/bibtex/reader.h"
#include "formats/builders/reactive_resume.h"
#include "formats/builders/rendercv.h"
#include "formats/bundle.h"
#include "formats/csljson/reader.h"
#include "formats/jsonresume/reader.h"
#include "formats/linkedin.h"
#include "formats/orcid/reader.h"
#include "formats/table/reader.h"
#include "formats/text/docx_lines.h"
#include "formats/text/markup.h"
#include "formats/text/reader.h"
#include "native/backup_json.h"
#include "native/native_json.h"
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
        return text::isDocx(file.members);
    return file.isCv || text::looksLikeHtml(file.text) || text::looksLikeCv(file.text);
}

Result<Warned<text::Draft>> readDocument(const InputFile &file)
{
    const auto read =
        text::isDocx(file.members) ? text::linesFromDocx(file.members) : text::linesOf(file.text);
    return read.and_then([&](const text::Lines &lines) {
        Warnings notices;
        if (std::ranges::any_of(lines, &text::Line::isHidden))
            notices.append(makeNotice(Tr::tr("what the file hides, strikes out or has in comments "
                                             "is in the header’s private notes")));
        return text::draftOf(lines, file.kind).transform([&](const text::Draft &draft) {
            return Warned<text::Draft>{draft, notices};
        });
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
         [](const InputFile &file) { return table::readSheet(file.text); },
         false,
         true},
        {Tr::tr("a CV as Word, HTML, Markdown or text"),
         {"docx", "html", "htm", "md", "txt"},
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
