#include "reading/page/hyphens.h"

#include "reading/text/patterns.h"

namespace cursus::reading {
namespace {

QString lettersAtEnd(const QString &word)
{
    static const QRegularExpression end = exactCase(R"((\p{L}+)-$)");
    return end.match(word.right(40)).captured(1).toLower();
}

QString lettersAtStart(const QString &word)
{
    static const QRegularExpression start = exactCase(R"(^\p{Ll}+)");
    return start.match(word).captured();
}

} // namespace

Hyphens::Hyphens(const QList<Rows> &flows)
{
    static const QRegularExpression word = exactCase(R"(\p{L}+(?:-\p{L}+)*+(?!-))");
    QList<std::pair<QString, QString>> breaks;
    for (const Rows &rows : flows) {
        QString broken;
        for (const Row &row : rows) {
            QString text = row.plain();
            if (const QString rest = lettersAtStart(text); !broken.isEmpty() && !rest.isEmpty()) {
                breaks.append({broken, rest});
                text.remove(0, rest.size());
            }
            broken = lettersAtEnd(text);
            text.chop(broken.isEmpty() ? 0 : broken.size() + 1);
            for (const QRegularExpressionMatch &match : word.globalMatch(text.toLower())) {
                m_words.insert(match.captured());
                for (const QString &part : match.captured().split(u'-'))
                    m_words.insert(part);
            }
        }
    }
    m_breaksWords = std::ranges::any_of(
        breaks, [&](const auto &parts) { return m_words.contains(parts.first + parts.second); });
}

bool Hyphens::onlyBreaks(const QString &before, const QString &after) const
{
    const QString first = lettersAtEnd(before);
    const QString second = lettersAtStart(after);
    if (first.isEmpty() || second.isEmpty() || m_words.contains(first + u'-' + second))
        return false;
    if (m_words.contains(first + second))
        return true;
    const bool areWords = first.size() > 3 && second.size() > 3 && m_words.contains(first)
                          && m_words.contains(second);
    const bool isAddress = before.section(u' ', -1).contains(u'/');
    return m_breaksWords && !areWords && !isAddress;
}

} // namespace cursus::reading
