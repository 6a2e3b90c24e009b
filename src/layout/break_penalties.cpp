#include "layout/break_penalties.h"

#include "layout/span_runs.h"

#include <QRegularExpression>

namespace cursus {

BreakPenalties::BreakPenalties(const QString &text, const QList<Span> &spans, bool isJustified)
    : m_text(text)
    , m_isJustified(isJustified)
{
    // A few words that stand out are a name or a status, such as the owner's or "In press".
    constexpr qsizetype longestName = 26;
    constexpr qsizetype longestStatus = 13;
    qsizetype start = 0;
    for (const Span &span : spans) {
        const qsizetype length = textToShape(span).size();
        if (((span.bold || span.smallCaps) && length <= longestName)
            || (span.italic && length <= longestStatus))
            m_phrases.append({start, start + length});
        start += length;
    }
}

double BreakPenalties::at(qsizetype end) const
{
    constexpr double hyphenation = 40;
    // A justified line shows the room that a tie leaves more than a ragged one does.
    const double tie = m_isJustified ? 300 : 800;
    constexpr double lastResort = 1e7;
    if (end >= m_text.size())
        return 0;
    const QChar last = m_text[end - 1];
    if (last == QChar::SoftHyphen)
        return hyphenation;
    if (last == u' ')
        return isInPhrase(end) ? 3 * tie : isTied(end) ? tie : 0;
    // Up to 6.8.2, Qt follows an older Unicode, which allows a break inside "arXiv:2401" or
    // "jcr.2025". Lines must be the same with every Qt.
    if (QStringView(u".,:").contains(last) && m_text[end].isDigit())
        return lastResort;
    // "state-of-the-art", "2019–2021" and short addresses stay whole. A hyphen that ends a line
    // also vanishes when the text is copied from a PDF.
    if (QStringView(u"-‐–/+%&|!?").contains(last) && isInShortWord(end))
        return m_isJustified && last == u'/' ? tie : lastResort;
    return 0;
}

bool BreakPenalties::isInShortWord(qsizetype end) const
{
    constexpr qsizetype longest = 40;
    const QStringView before = QStringView(m_text).first(end).right(longest + 1);
    const QStringView after = QStringView(m_text).sliced(end).left(longest + 1);
    const qsizetype space = after.indexOf(u' ');
    return before.size() - before.lastIndexOf(u' ') - 1 + (space < 0 ? after.size() : space)
           <= longest;
}

/// After "pp." or an initial, between a term and its year or a figure and its unit, and before a
/// separator.
bool BreakPenalties::isTied(qsizetype end) const
{
    constexpr qsizetype reach = 12;
    static const QRegularExpression tie(
        R"((?:^|[\s(])(?:(?:pp?|S|[Vv]ol|Bd|[Nn][or]|p[aá]gs?|Dr|Prof)\. \n|\p{Lu}\. \n\p{Lu}|)"
        R"(\p{Lu}\p{Ll}{2,8}\.? \n(?:19|20)\d\d\b|et \nal\b)|\d \n(?:[KÅ%]|°C|[nµmck]m|[kMGT]?eV)(?!\w))");
    const QChar next = m_text[end];
    if (QStringView(u"–—·|↗").contains(next))
        return true;
    const QChar last = end > 1 ? m_text[end - 2] : QChar();
    if (last != u'.' && last != u't' && !last.isDigit() && !next.isDigit())
        return false;
    const qsizetype start = std::max<qsizetype>(end - reach, 0);
    return QString(m_text.sliced(start, end - start) + u'\n' + m_text.mid(end, reach))
        .contains(tie);
}

bool BreakPenalties::isInPhrase(qsizetype end) const
{
    const auto phrase =
        std::ranges::upper_bound(m_phrases, end, {}, &std::pair<qsizetype, qsizetype>::second);
    return phrase != m_phrases.end() && phrase->first < end;
}

} // namespace cursus
