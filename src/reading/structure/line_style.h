#pragma once

#include "reading/text/line.h"

namespace cursus::reading {

/// How a line is set, as far as that tells a heading from other lines.
struct LineStyle
{
    int heading = 0;
    /// In tenths of the usual size.
    int size = 0;
    QString face;
    bool isBold = false;
    bool isItalic = false;
    bool isCapitals = false;
    /// Which form of numbering it has, from 1 for that of the highest headings; 0 for none.
    int numbering = 0;
    int listDepth = 0;
    bool endsInColon = false;

    /// It is set off, and has a number such as "1.2" or "1.2.3".
    bool isNumberedAsPart() const;
    /// More for a style that stands out more.
    double prominence() const;
    /// Equal for lines that are set alike.
    QString key() const;
};

/// A line that is short enough to be a heading.
struct Title
{
    /// Without its number, its icon and its colon.
    QString text;
    LineStyle style;
};

std::optional<Title> titleOf(const Line &line);

} // namespace cursus::reading
