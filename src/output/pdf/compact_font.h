#pragma once

#include <QByteArray>
#include <QPainterPath>

namespace cursus::pdf {

/// A glyph in thousandths of its size, downwards from the baseline as Qt has it.
struct GlyphShape
{
    QPainterPath outline;
    int width = 0;
};

/// A CID-keyed font program in the Compact Font Format (Adobe's Technical Notes 5176 and 5177), in
/// which each glyph's place in the list is its code. The first stands for a missing character.
///
/// It is made of the outlines that Qt paints, and not cut from the font's file by a subsetter. So
/// an instance of a variable font, and a bold or italic that Qt makes up, print as they are shown.
QByteArray compactFontOf(const QByteArray &name, const QList<GlyphShape> &glyphs);

} // namespace cursus::pdf
