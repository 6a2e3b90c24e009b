#pragma once

#include "formats/text/line.h"

namespace cursus::text {

/// One of the parts between the separators of an entry's head.
struct Segment
{
    RichText text;
    /// Only a comma parts it from the one before.
    bool afterComma = false;
    /// It stood in brackets.
    bool isAside = false;

    QString plain() const { return text.toString(); }
};

/// Cuts at line ends, tabs, dashes, bars, commas and sentence stops, but not inside brackets, bold,
/// italics or links.
QList<Segment> segmentsOf(const RichText &head);

} // namespace cursus::text
