#pragma once

#include "reading/page/rows.h"

#include <QSet>

namespace cursus::reading {

/// Tells a hyphen that only breaks a word at the end of a line from one that belongs to it, by how
/// the document writes its words elsewhere.
class Hyphens
{
public:
    explicit Hyphens(const QList<Rows> &flows);

    /// `before` ends in a hyphen.
    bool onlyBreaks(const QString &before, const QString &after) const;

private:
    /// Whole words and compounds, in lower case.
    QSet<QString> m_words;
    bool m_breaksWords = false;
};

} // namespace cursus::reading
