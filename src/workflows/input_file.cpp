#include "workflows/input_file.h"

#include "base/limits.h"
#include "base/text_decoding.h"
#include "formats/bundle.h"
#include "formats/zip_reader.h"
#include "native/backup_json.h"
#include "native/json_parser.h"
#include "reading/pdf/pdf_lines.h"
#include "workflows/unread_formats.h"

#include <QRegularExpression>

namespace cursus {
namespace {

/// What was copied from a chat comes in a code fence, and some exporters put a comment before their
/// JSON. The lines keep their numbers.
QByteArray withoutWrapping(const QByteArray &text)
{
    static const QRegularExpression fence(R"(\A\s*+```\w*+[ \t\r]*+(?=\n))");
    static const QRegularExpression comments(
        R"(\A(?:\s*+(?://[^\n]*+|/\*[\s\S]*?\*/))++\s*+(?=\{\s*"|\[\s*\{))");
    constexpr qsizetype longestLead = 4096;
    const auto leadOf = [](const QByteArray &bytes, const QRegularExpression &pattern) {
        return pattern.match(QString::fromLatin1(bytes.left(longestLead))).captured();
    };
    const auto without = [](const QByteArray &bytes, const QString &lead) -> QByteArray {
        return lead.isEmpty() ? bytes
                              : QByteArray(lead.count(u'\n'), '\n') + bytes.sliced(lead.size());
    };
    QByteArray content = text;
    if (const QString lead = leadOf(text, fence); !lead.isEmpty() && text.count("```") == 2) {
        const QByteArray fenced = without(text.first(text.lastIndexOf("```")), lead);
        if (text.trimmed().endsWith("```") && !fenced.trimmed().isEmpty())
            content = fenced;
    }
    return without(content, leadOf(content, comments));
}

QString withUnixLineEnds(const QByteArray &utf8)
{
    return QString::fromUtf8(utf8).replace("\r\n", "\n").replace(u'\r', u'\n');
}

/// For a text that begins with a bracket, and is not valid JSON.
bool isPlainText(const QString &text)
{
    // A bibliography may begin with any remark.
    static const QRegularExpression bibtexRecord(R"(\n[ \t]*@\w+\s*[{(])");
    static const QRegularExpression numberedReference(R"(\A\s*\[\w{1,4}\]\s+\p{L})");
    static const QRegularExpression markdownLink(R"(\A\s*\[[^\[\]{}"]+\]\()");
    return text.contains(bibtexRecord) || text.contains(numberedReference)
           || text.contains(markdownLink);
}

Result<Warned<InputFile>> decodeText(const QByteArray &bytes, const QString &encoding)
{
    const auto decoded =
        encoding.isEmpty() ? decodeToUtf8(bytes) : decodeToUtf8From(encoding, bytes);
    if (!decoded)
        return std::unexpected(decoded.error());
    const QByteArray utf8 = withoutWrapping(*decoded);
    const char first = QByteArrayView(utf8).trimmed().front();
    if (first != '{' && first != '[')
        return Warned<InputFile>{{.bytes = utf8, .text = withUnixLineEnds(utf8)}};

    const auto json = parseJson(utf8);
    if (json)
        return Warned<InputFile>{
            {.bytes = utf8, .json = json->value, .isBackup = isBackupJson(utf8)}, json->warnings};
    const QString text = withUnixLineEnds(utf8);
    if (isPlainText(text))
        return Warned<InputFile>{{.bytes = utf8, .text = text}};
    return std::unexpected(json.error());
}

} // namespace

Result<Warned<InputFile>> decodeInput(const QByteArray &bytes, const QString &encoding)
{
    if (isOwnBundle(bytes) || (bytes.size() > limits::fileBytes && isBackupJson(bytes)))
        return Warned<InputFile>{{.bytes = bytes, .isBackup = true}};
    if (reading::isPdf(bytes))
        return Warned<InputFile>{{.bytes = bytes}};
    if (ZipReader::isZip(bytes))
        return Members::ofZip(bytes).transform([&](const Members &members) {
            return Warned<InputFile>{{.bytes = bytes, .members = members}};
        });
    return refuseKnownBinary(bytes).and_then([&] { return decodeText(bytes, encoding); });
}

} // namespace cursus
