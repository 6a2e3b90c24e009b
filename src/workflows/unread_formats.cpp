#include "workflows/unread_formats.h"

#include "base/tr.h"
#include "reading/sources/markup.h"

#include <QRegularExpression>

namespace cursus {

namespace {

QString readableFormats()
{
    QStringList labels;
    for (const InputFormat &format : inputFormats())
        labels.append(format.label);
    return Tr::tr("Cursus reads: %1").arg(labels.join(", "));
}

QString refusalOfMembers(const QStringList &paths, bool isFolder)
{
    if (isFolder)
        return Tr::tr(
            "this is a folder, and holds no LaTeX document and no export from LinkedIn or ORCID");
    if (paths.contains("xl/workbook.bin"))
        return Tr::tr("this is Excel’s binary workbook. Save it as .xlsx");
    if (paths.contains("content.xml") || !paths.filter("Index/").isEmpty())
        return Tr::tr(
            "this is a presentation, a drawing or an Apple file. Save it as .docx or .xlsx");
    return Tr::tr("this archive is not a Cursus bundle, a Word file, a workbook, a LaTeX project, "
                  "or an export from LinkedIn or ORCID");
}

QString refusalOfJson(const QJsonValue &json)
{
    if (json.isNull())
        return Tr::tr(
            "this text is not recognized as a CV, a bibliography, a table with named columns or "
            "JSON");
    if (json["$schema"].toString().contains("json-schema.org"))
        return Tr::tr("this is a JSON Schema, which describes a format and holds no data");
    return Tr::tr("this JSON is not a profile in a format that Cursus knows");
}

} // namespace

Result<> refuseKnownBinary(const QByteArray &bytes)
{
    const std::pair<QByteArrayView, QString> signatures[] = {
        {"\x89PNG", Tr::tr("this is a picture")},
        {"\xff\xd8\xff", Tr::tr("this is a picture")},
        {"\xd0\xcf\x11\xe0", Tr::tr("this is an old Word or Excel file, or one with a password. "
                                    "Save it as .docx or .xlsx, without a password")},
        {"{\\rtf", Tr::tr("this is Rich Text. Save it as .docx")},
        {"SQLite format 3", Tr::tr("this is a database; a Cursus library opens with --library")},
    };
    for (const auto &[signature, what] : signatures) {
        if (bytes.startsWith(signature))
            return failure(what + ". " + readableFormats());
    }
    return {};
}

std::optional<Problem> namedRefusalOf(const QString &text)
{
    const QString again = Tr::tr("Export it again as BibTeX or RIS");
    const std::pair<QString, QString> signatures[] = {
        {R"(^(?:FN (?:Clarivate|Thomson|ISI)|PT [JBSC]\n(?:AU|AF|BA) ))",
         Tr::tr("this is Web of Science’s tagged text, not RIS. %1").arg(again)},
        {R"(^%0 \w)", Tr::tr("this is EndNote’s tagged text. %1").arg(again)},
        {R"(^RT (?:Journal|Book|Conference))",
         Tr::tr("this is RefWorks’ tagged text. %1").arg(again)},
        {"<PubmedArticle",
         Tr::tr("this is PubMed’s XML. Save the records in the format “PubMed” instead")},
        {R"(<records>|<rdf:RDF|<mods|<b:Sources)",
         Tr::tr("this is a reference manager’s XML. %1").arg(again)},
        {R"(<style[^>]+xbiblio)",
         Tr::tr("this is a citation style. Add it under Design, or name it with --style")},
        {R"(\\bibitem)",
         Tr::tr("this is a bibliography that LaTeX has formatted. Import its .bib file instead")},
        {R"(^#import ")",
         Tr::tr("this is a Typst source file. Import the PDF made from it instead")},
    };
    constexpr qsizetype lettersSearched = 4096;
    const QString start = text.left(lettersSearched);
    for (const auto &[pattern, what] : signatures) {
        if (start.contains(QRegularExpression(pattern, QRegularExpression::MultilineOption)))
            return Problem{what, "1"};
    }
    if (start.trimmed().startsWith(u'<') && !reading::looksLikeHtml(text))
        return Problem{Tr::tr("this XML is neither from ORCID nor a web page") + ". "
                           + readableFormats(),
                       "1"};
    return std::nullopt;
}

Problem refusalOf(const InputFile &file)
{
    if (file.text.isEmpty() && file.json.isNull())
        return {refusalOfMembers(file.members.paths, file.bytes.isEmpty())};
    if (const auto named = namedRefusalOf(file.text))
        return *named;
    return {refusalOfJson(file.json) + ". " + readableFormats(), "1"};
}

} // namespace cursus
