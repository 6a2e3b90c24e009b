#include "reading/structure/glue.h"

#include "reading/text/patterns.h"

namespace cursus::reading {

namespace {

const QRegularExpression &joint()
{
    static const QRegularExpression between =
        exactCase(R"((?<=[\p{Ll}+#)])(?=\p{Lu})|(?<=\p{Lu}{2})(?=\p{Lu}\p{Ll}{2}))");
    return between;
}

} // namespace

Glue::Glue(const Lines &lines)
{
    static const QRegularExpression damage = exactCase(
        R"((?:^|\p{Ll})0\d\p{Lu}\p{Ll}|(?<!\p{L})\p{Lu}?\p{Ll}{5,}\p{Lu}\p{L}{2}|\p{Ll}{3}(?:19|20)\d\d\b)");
    static const QRegularExpression name = exactCase(R"((?<!\S)\p{L}+\p{Lu}\p{L}*(?=[ ,.;:]))");
    int damaged = 0;
    for (const Line &line : lines) {
        const QString text = line.plain();
        damaged += text.size() < 120 && !text.contains("://") && text.contains(damage) ? 1 : 0;
        for (const QRegularExpressionMatch &match : name.globalMatch(text))
            m_names.insert(match.captured());
    }
    m_isGlued = damaged >= 3;
}

Lines Glue::mended(const Lines &lines, QStringList &captions) const
{
    static const QRegularExpression caption =
        exactCase(R"(^// .*?(?:(?<=\p{Ll}{3})(?=\p{Lu}|\d)|$))");
    static const QRegularExpression counter = exactCase(R"(^(\d\d?)(?=\p{Lu}\p{L}|$))");
    static const QRegularExpression loneLabel = exactCase(R"(^(?:§ ?\d+|\[[A-Z]{0,2}\d{1,3}\])$)");
    Lines result;
    Line waiting;
    int count = 0;
    for (Line line : lines) {
        if (const auto match = caption.match(line.plain()); match.hasMatch()) {
            captions.append(match.captured());
            line.text = sliced(line.text, match.capturedEnd(), line.plain().size());
        }
        const QString number = counter.match(line.plain()).captured();
        if (number.size() == 2 && (number.startsWith(u'0') || number.toInt() == count + 1)) {
            count = number.toInt();
            waiting = {.text = QString(number + ". "), .afterGap = line.afterGap};
            line.text = sliced(line.text, number.size(), line.plain().size());
        } else if (line.plain().contains(loneLabel)) {
            waiting = {.text = QString(line.plain() + u' '), .afterGap = line.afterGap};
            continue;
        }
        if (line.text.isBlank())
            continue;
        if (!waiting.text.isBlank())
            line = {waiting.text + line.text, line.heading, 0, waiting.afterGap};
        waiting = {};
        result.append(line);
    }
    if (!waiting.text.isBlank())
        captions.append(waiting.plain());
    return result;
}

QString Glue::parted(const QString &line) const
{
    static const QRegularExpression word = exactCase(R"(\p{L}{8,})");
    std::pair<qsizetype, qsizetype> best;
    for (const QRegularExpressionMatch &match :
         word.globalMatch(m_isGlued && !line.contains(u'\t') ? line : QString())) {
        const qsizetype at = match.captured().indexOf(joint(), 4);
        if (at > 0 && (at > 4 || match.captured().first(at).isUpper()))
            best = std::max(best, {at + match.capturedLength(), match.capturedStart() + at});
    }
    return best.first > 0 ? QString(line).insert(best.second, u'\t') : line;
}

QStringList Glue::tagsIn(const QString &line) const
{
    constexpr qsizetype longestName = 24;
    if (!m_isGlued || line.count(u' ') > 3 || line.contains(u',') || line.size() > 200)
        return {};
    QStringList tags;
    for (QString rest = line; !rest.isEmpty(); rest = rest.sliced(tags.last().size())) {
        qsizetype length = rest.indexOf(joint(), 1);
        // "MySQL" is one name.
        if (length == 2 && rest.mid(2, 3).isUpper() && rest[1].isLetter())
            length = rest.indexOf(joint(), 3);
        for (qsizetype known = std::min(longestName, rest.size() - 2); known > 2; --known) {
            if (m_names.contains(rest.first(known)) && rest[known].isUpper()) {
                length = known;
                break;
            }
        }
        tags.append(length < 0 ? rest : rest.first(length));
    }
    return tags.size() > 2 ? tags : QStringList();
}

} // namespace cursus::reading
