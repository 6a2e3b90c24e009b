#pragma once

#include "reading/text/line.h"

namespace cursus::reading {

/// One of the parts between the separators of an entry's head.
struct Segment
{
    enum class Joint {
        /// A line end, a tab or a bar.
        Break,
        /// A dash, a colon, a semicolon or the stop after a sentence.
        Pause,
        Comma,
        /// Only a change between bold, italic and plain, or a word such as "at".
        Space,
        /// Nothing but a capital, as in "GitHub", or where copying has run two words together.
        Capital,
    };

    RichText text;
    /// What parts it from the one before, and how that was written.
    Joint joint = Joint::Break;
    QString separator;
    /// It stood in brackets.
    bool isAside = false;
    /// Equal for the segments of a section's entries that stand in the same place and style. It
    /// begins with the number of the line and a space.
    QString place;

    QString plain() const { return text.toString(); }
};

/// Cuts at every joint, but not inside brackets or links.
QList<Segment> segmentsOf(const RichText &head);

} // namespace cursus::reading
