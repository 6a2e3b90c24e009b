#include "core/json/json_parser.h"

#include "core/json/backup_json.h"
#include "core/limits.h"
#include "core/tr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>
#include <span>
#include <vector>

namespace cursus {
namespace {

QString placeOf(QByteArrayView text, qsizetype offset)
{
    const QByteArrayView before = text.first(std::clamp<qsizetype>(offset, 0, text.size()));
    const QByteArrayView line = before.sliced(before.lastIndexOf('\n') + 1);
    return QString("%1:%2").arg(before.count('\n') + 1).arg(QString::fromUtf8(line).size() + 1);
}

/// Finds what QJsonDocument does not report. It leaves the grammar to QJsonDocument.
class Scanner
{
public:
    explicit Scanner(QByteArrayView text)
        : m_text(text)
        , m_isBackup(isBackupJson(text))
    {
    }

    Result<> scan();
    bool endsEarly() const { return m_inString || !m_open.empty(); }
    const Warnings &warnings() const { return m_warnings; }

private:
    struct Key
    {
        QByteArrayView text;
        int line = 0;
    };

    Result<> scanString();
    void close();

    QByteArrayView m_text;
    /// A profile may come to hold longer texts than any file may bring, and nests them deeper.
    bool m_isBackup;
    qsizetype m_at = 0;
    int m_line = 1;
    bool m_inString = false;
    Key m_lastString;
    /// The keys of all open objects, and where in them each open bracket's keys begin.
    std::vector<Key> m_keys;
    std::vector<size_t> m_open;
    Warnings m_warnings;
};

Result<> Scanner::scan()
{
    for (; m_at < m_text.size(); ++m_at) {
        const char character = m_text[m_at];
        if (character == '\n') {
            ++m_line;
        } else if (character == '"') {
            if (const auto scanned = scanString(); !scanned)
                return scanned;
        } else if (character == ':' && !m_open.empty()) {
            m_keys.push_back(m_lastString);
        } else if (character == '}' || character == ']') {
            close();
        } else if (character == '{' || character == '[') {
            m_open.push_back(m_keys.size());
            if (std::ssize(m_open) > (m_isBackup ? 2 * limits::nesting : limits::nesting))
                return std::unexpected(limits::tooDeep(placeOf(m_text, m_at)));
        }
    }
    return {};
}

Result<> Scanner::scanString()
{
    const qsizetype start = ++m_at;
    qsizetype escapeBytes = 0;
    for (; m_at < m_text.size() && m_text[m_at] != '"'; ++m_at) {
        if (m_text[m_at] == '\n')
            ++m_line;
        else if (m_text[m_at] == '\\')
            escapeBytes += m_text.sliced(m_at++).startsWith("\\u") ? 4 : 1;
    }
    m_inString = m_at >= m_text.size();
    if (m_inString)
        return {};

    // A file inside the JSON is no text field.
    static constexpr QByteArrayView fileKeys[] = {"data", "image", "picture"};
    const bool isFile = !m_keys.empty() && std::ranges::contains(fileKeys, m_keys.back().text);
    if (m_at - start - escapeBytes > limits::fieldBytes && !isFile && !m_isBackup) {
        return failure(Tr::tr("a text is too long: the limit is %1 MiB for one field")
                           .arg(limits::fieldBytes / limits::mebibyte),
                       placeOf(m_text, start));
    }
    m_lastString = {m_text.sliced(start, m_at - start), m_line};
    return {};
}

void Scanner::close()
{
    if (m_open.empty())
        return;
    const auto keys = std::span(m_keys).subspan(m_open.back());
    std::ranges::sort(keys, {}, [](const Key &key) { return std::pair(key.text, key.line); });
    for (size_t i = 1; i < keys.size(); ++i) {
        if (keys[i].text == keys[i - 1].text) {
            m_warnings.append(
                {Tr::tr("the key “%1” is repeated; its value on line %2 is ignored")
                     .arg(QString::fromUtf8(keys[i].text), QString::number(keys[i - 1].line)),
                 QString::number(keys[i].line)});
        }
    }
    m_keys.resize(m_open.back());
    m_open.pop_back();
}

QString causeOf(const QJsonParseError &error)
{
    switch (error.error) {
    case QJsonParseError::UnterminatedObject:
        return Tr::tr("a comma or a closing brace is missing");
    case QJsonParseError::UnterminatedArray:
    case QJsonParseError::MissingValueSeparator:
        return Tr::tr("a comma or a closing bracket is missing");
    case QJsonParseError::MissingObject:
        return Tr::tr("nothing follows the last comma");
    case QJsonParseError::MissingNameSeparator:
        return Tr::tr("a colon is missing after the key");
    case QJsonParseError::GarbageAtEnd:
        return Tr::tr("more text follows the end of the data");
    default:
        return error.errorString();
    }
}

} // namespace

Result<Warned<QJsonValue>> parseJson(const QByteArray &utf8)
{
    Scanner scanner(utf8);
    if (const auto scanned = scanner.scan(); !scanned)
        return std::unexpected(scanned.error());

    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(utf8, &error);
    if (error.error == QJsonParseError::NoError) {
        return Warned<QJsonValue>{document.isArray() ? QJsonValue(document.array())
                                                     : QJsonValue(document.object()),
                                  scanner.warnings()};
    }
    // Qt stops a few bytes short where the text ends inside a word such as "false".
    constexpr int longestWord = 5;
    const qsizetype end = QByteArrayView(utf8).trimmed().end() - utf8.constData();
    if (scanner.endsEarly() && error.offset + longestWord >= end) {
        return failure(Tr::tr("the file ends before its JSON does; it may be truncated"),
                       placeOf(utf8, end));
    }
    return failure(Tr::tr("this is not valid JSON: %1").arg(causeOf(error)),
                   placeOf(utf8, error.offset - 1));
}

} // namespace cursus
