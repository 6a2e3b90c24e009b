#pragma once

#include "record/values/rich_text.h"

namespace cursus {

/// How bad it is to end a line at a place in a paragraph. A ragged line that is a tenth too short
/// costs 10.
class BreakPenalties
{
public:
    /// `text` is that of `spans`, as it is shaped.
    BreakPenalties(const QString &text, const QList<Span> &spans, bool isJustified);

    /// `end` is where the next line would start.
    double at(qsizetype end) const;

private:
    bool isInShortWord(qsizetype end) const;
    bool isTied(qsizetype end) const;
    bool isInPhrase(qsizetype end) const;

    QString m_text;
    /// The starts and ends of the phrases that stay whole.
    QList<std::pair<qsizetype, qsizetype>> m_phrases;
    bool m_isJustified;
};

} // namespace cursus
