#pragma once

#include "formats/text/headings.h"
#include "formats/text/line.h"

namespace cursus::text {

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
};

/// Tells headings by their words, and by being set as the document's other headings are.
QList<Passage> outlineOf(const Lines &lines);

} // namespace cursus::text
