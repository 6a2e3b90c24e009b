#pragma once

#include "layout/item_layout.h"

namespace cursus {

/// The stretches of a page in which sections stand. Each lies within the one before.
struct PageColumns
{
    PageColumns(const Column &whole, const Theme &theme);

    Column page;
    /// Without the column of the headings, where they stand in the margin.
    Column content;
    /// Without that of the dates too, where they stand at the left.
    Column body;
};

/// A heading that has been laid out.
struct SetHeading
{
    Flow flow;
    /// A heading in the margin takes no height, and reaches so far down beside its section.
    double overhang = 0;
};

/// A middle heading has subheadings under it, and is set more strongly than those.
SetHeading layOutHeading(const DocumentSection &section, bool isMiddle, const PageColumns &columns,
                         const Shaper &shaper);

/// "Teaching (continued)", for the top of a page. No lines if the theme has none.
QList<Line> layOutContinued(const QString &text, const Column &column, const Shaper &shaper);

} // namespace cursus
