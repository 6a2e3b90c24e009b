#pragma once

#include "reading/text/headings.h"
#include "reading/text/line.h"

namespace cursus::reading {

/// The lines under one heading or subheading.
struct Passage
{
    /// Without its number. Empty for what comes before the first heading.
    QString heading;
    QString subheading;
    Topic topic;
    /// The line of the heading or the subheading, if the passage begins with one.
    Lines lead;
    Lines lines;
    /// Set in place of a subheading where a year leads the entries.
    Dates year;
};

/// Tells headings by their words, and by being set as the document's other headings are.
QList<Passage> outlineOf(const Lines &lines);

} // namespace cursus::reading
