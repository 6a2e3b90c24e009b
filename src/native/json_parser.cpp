#include "native/json_parser.h"

#include "base/limits.h"
#include "base/tr.h"
#include "native/backup_json.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <algorithm>

namespace cursus {
namespace {

QString placeOf(QByteArrayView text, qsizetype offset)
{
    const QByteArrayView before = text.first(std::clamp<qsizetype>(offset, 0, text.size()));
    const QByteArrayView line = before.sliced(before.lastIndexOf('\n') + 1);
    return QString("%1:%2").arg(before.count('\n') + 1).arg(QString::fromUtf8(line).size() + 1);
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

bool isTruncated(QByteArrayView utf8, const QJsonParseError &error)
{
    // Qt stops a few bytes short where the text ends inside a word such as "false".
    constexpr int longestWord = 5;
    const QByteArrayView text = utf8.trimmed();
    const qsizetype unread = text.end() - utf8.begin() - error.offset;
    switch (error.error) {
    case QJsonParseError::GarbageAtEnd:
        return false;
    case QJsonParseError::UnterminatedObject:
    case QJsonParseError::UnterminatedArray:
    case QJsonParseError::UnterminatedString:
        return unread <= 0;
    default:
        return unread <= longestWord && !text.isEmpty() && !text.endsWith('}')
               && !text.endsWith(']');
    }
}

/// Qt tells where a text passes its own limit on nesting, which opening brackets lower to ours.
Problem nestingFault(const QByteArray &utf8, int limit)
{
    constexpr int qtLimit = 1024;
    const QByteArray brackets(qtLimit - limit, '[');
    QJsonParseError error;
    QJsonDocument::fromJson(brackets + utf8, &error);
    return limits::tooDeep(placeOf(utf8, error.offset - brackets.size() - 1));
}

/// A file inside the JSON is no text field.
bool holdsFile(QStringView key)
{
    return key == u"data" || key == u"image" || key == u"picture";
}

/// What the limits need to know of a parsed document.
struct Survey
{
    int depth = 0;
    /// Those after keys, and those inside keys and texts.
    qsizetype colons = 0;
    /// The letters of a text that is too long for a field, or 0.
    qsizetype tooManyLetters = 0;

    void add(const QJsonValue &value, const QString &key, int level);
};

void Survey::add(const QJsonValue &value, const QString &key, int level)
{
    if (value.isString()) {
        constexpr int mostBytesForLetter = 3;
        const QString text = value.toString();
        colons += text.count(u':');
        if (text.size() * mostBytesForLetter > limits::fieldBytes && !holdsFile(key)
            && text.toUtf8().size() > limits::fieldBytes)
            tooManyLetters = text.size();
    } else if (value.isArray()) {
        depth = std::max(depth, level + 1);
        for (const auto &item : value.toArray())
            add(item, key, level + 1);
    } else if (value.isObject()) {
        depth = std::max(depth, level + 1);
        const QJsonObject object = value.toObject();
        for (auto member = object.begin(); member != object.end(); ++member) {
            const QString name = member.key();
            colons += 1 + name.count(u':');
            add(member.value(), name, level + 1);
        }
    }
}

/// Qt keeps no positions, so a fault that the survey finds is looked up in the valid text. A match
/// is a brace, a line end, or a string (1) with the colon (2) that makes it a key.
QRegularExpressionMatchIterator landmarksIn(const QString &json)
{
    static const QRegularExpression landmark(R"re("((?:[^"\\]++|\\.)*+)"(\s*:)?|[{}\n])re");
    return landmark.globalMatch(json);
}

QString placeOfLongText(const QByteArray &utf8, qsizetype letters)
{
    const QString json = QString::fromUtf8(utf8);
    QString key;
    for (const QRegularExpressionMatch &match : landmarksIn(json)) {
        if (match.hasCaptured(2))
            key = match.captured(1);
        else if (match.capturedLength(1) >= letters && !holdsFile(key))
            return placeOf(utf8, json.first(match.capturedStart(1)).toUtf8().size());
    }
    return {};
}

Warnings repeatedKeysIn(const QString &json)
{
    Warnings warnings;
    QList<QHash<QString, int>> openObjects;
    int line = 1;
    for (const QRegularExpressionMatch &match : landmarksIn(json)) {
        if (match.capturedView() == u'{') {
            openObjects.append(QHash<QString, int>());
        } else if (match.capturedView() == u'}') {
            openObjects.removeLast();
        } else if (match.hasCaptured(2)) {
            int &earlierLine = openObjects.last()[match.captured(1)];
            if (earlierLine > 0) {
                warnings.append({Tr::tr("the key “%1” is repeated; its value on line %2 is ignored")
                                     .arg(match.captured(1), QString::number(earlierLine)),
                                 QString::number(line)});
            }
            earlierLine = line;
        }
        line += int(match.capturedView().count(u'\n'));
    }
    return warnings;
}

} // namespace

Result<Warned<QJsonValue>> parseJson(const QByteArray &utf8)
{
    // A profile may come to hold longer texts than any file may bring, and nests them deeper.
    const bool isBackup = isBackupJson(utf8);
    const int deepest = isBackup ? 2 * limits::nesting : limits::nesting;

    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(utf8, &error);
    if (error.error == QJsonParseError::DeepNesting)
        return std::unexpected(nestingFault(utf8, deepest));
    if (error.error != QJsonParseError::NoError && isTruncated(utf8, error)) {
        return failure(Tr::tr("the file ends before its JSON does; it may be truncated"),
                       placeOf(utf8, QByteArrayView(utf8).trimmed().end() - utf8.constData()));
    }
    if (error.error != QJsonParseError::NoError) {
        return failure(Tr::tr("this is not valid JSON: %1").arg(causeOf(error)),
                       placeOf(utf8, error.offset - 1));
    }

    const QJsonValue value =
        document.isArray() ? QJsonValue(document.array()) : QJsonValue(document.object());
    Survey survey;
    survey.add(value, {}, 0);
    if (survey.depth > deepest)
        return std::unexpected(nestingFault(utf8, deepest));
    if (survey.tooManyLetters > 0 && !isBackup)
        return std::unexpected(limits::tooLong(placeOfLongText(utf8, survey.tooManyLetters)));
    const bool hasDroppedKeys = survey.colons != utf8.count(':');
    return Warned<QJsonValue>{value, hasDroppedKeys ? repeatedKeysIn(QString::fromUtf8(utf8))
                                                    : Warnings()};
}

} // namespace cursus
