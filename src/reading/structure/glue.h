#pragma once

#include "reading/text/line.h"
#include <QSet>

namespace cursus::reading {

/// Parts the words that copying from a web page runs together, where its style sheet had set them
/// apart. Names such as "GitHub" look the same, so it acts only on a text that shows such damage.
class Glue
{
public:
    explicit Glue(const Lines &lines);

    /// Joins section signs and counters to the lines that they number, and moves the captions that
    /// begin with "//" to `captions`.
    Lines mended(const Lines &lines, QStringList &captions) const;

    /// "Best Paper AwardIce Union" with a tab at the likeliest joint.
    QString parted(const QString &line) const;

    /// The tags in "C++CUDAGPU". Empty unless the line is such a row.
    QStringList tagsIn(const QString &line) const;

private:
    bool m_isGlued = false;
    /// Words with capitals inside that stand on their own somewhere.
    QSet<QString> m_names;
};

} // namespace cursus::reading
