#include "layout/break_penalties.h"

#include "layout/span_runs.h"

namespace cursus {

QString withTiesLoosened(QString text)
{
    for (qsizetype i = text.indexOf(QChar::Nbsp, 1); i > 0; i = text.indexOf(QChar::Nbsp, i + 1)) {
        const bool followsWord =
            text[i - 1].isLetterOrNumber() || QStringView(u".,").contains(text[i - 1]);
        if (followsWord && i + 1 < text.size() && text[i + 1].isLetterOrNumber())
            text[i] = u' ';
    }
    return text;
}

BreakPenalties::BreakPenalties(const QList<Span> &spans, bool isJustified)
    : m_isJustified(isJustified)
{
    for (const Span &span : spans)
        m_text += textToShape(span);
}

double BreakPenalties::at(qsizetype end) const
{
    constexpr double hyphenation = 40;
    // A justified line shows the room that a tie leaves more than a ragged one does.
    const double tie = m_isJustified ? 500 : 1500;
    constexpr double lastResort = 1e7;
    if (end >= m_text.size())
        return 0;
    const QChar last = m_text[end - 1];
    if (last == QChar::SoftHyphen)
        return hyphenation;
    if (last == QChar::Nbsp)
        return tie;
    // No line begins with a separator.
    if (last == u' ')
        return QStringView(u"–—·|↗").contains(m_text[end]) ? tie : 0;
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
    const qsizetype lettersBefore = before.size() - before.lastIndexOf(u' ') - 1;
    const qsizetype space = after.indexOf(u' ');
    const qsizetype lettersAfter = space < 0 ? after.size() : space;
    return lettersBefore + lettersAfter <= longest;
}

} // namespace cursus
