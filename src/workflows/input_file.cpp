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
    const auto text =
        refuseKnownBinary(bytes)
            .and_then([&] {
                return encoding.isEmpty() ? decodeToUtf8(bytes) : decodeToUtf8From(encoding, bytes);
            })
            .transform(withoutWrapping);
    if (!text)
        return std::unexpected(text.error());
    const char first = QByteArrayView(*text).trimmed().front();
    const auto asText = [&] {
        return QString::fromUtf8(*text).replace("\r\n", "\n").replace(u'\r', u'\n');
    };
    if (first != '{' && first != '[')
        return Warned<InputFile>{{.bytes = *text, .text = asText()}};
    const auto json = parseJson(*text);
    if (json)
        return Warned<InputFile>{
            {.bytes = *text, .json = json->value, .isBackup = isBackupJson(*text)}, json->warnings};
    // A bibliography may begin with any remark, a list of references with "[1]", and Markdown with
    // a link.
    static const QRegularExpression entryLine(
        R"(\n[ \t]*@\w+\s*[{(]|\A\s*\[(?:\w{1,4}\]\s+\p{L}|[^\[\]{}"]+\]\())");
    if (asText().contains(entryLine))
        return Warned<InputFile>{{.bytes = *text, .text = asText()}};
    return std::unexpected(json.error());
}

} // namespace cursus
