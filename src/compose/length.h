#pragma once

#include "record/section.h"

#include <QSet>

namespace cursus {

/// How long a document, or a part of one, is and may be.
struct Length
{
    /// Null for the whole.
    SectionId section;
    /// The section's title, or the document's name.
    QString title;
    /// The section and those under it.
    QSet<SectionId> sections;
    Limits limits;
    int words = 0;
    /// With spaces.
    int characters = 0;
    /// The room that it takes. It is 0 until the pages are laid out.
    double pages = 0;

    /// Counts as word processors do: whatever stands between spaces is a word, and so is each
    /// Chinese or Japanese character.
    void add(const QString &text);
    /// A sentence for each limit that it is over.
    QStringList overruns() const;
};

} // namespace cursus
