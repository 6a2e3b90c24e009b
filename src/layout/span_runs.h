#pragma once

#include "layout/pages.h"
#include "layout/text_font.h"
#include "record/values/rich_text.h"

#include <QTextLayout>

// How each span of a paragraph goes into Qt's layout, and comes out as glyphs.
//
// Qt cannot set a formula, nor switch small capitals on for a part of a paragraph. It
// is given letters that are spaced out to the right width, and the real glyphs then take their
// place.

namespace cursus {

QString textToShape(const Span &span);

/// For the span's text at this position in the paragraph.
QList<QTextLayout::FormatRange> formatsFor(const Span &span, const TextFont &textFont, int start);

/// The runs' baseline is at y = 0.
struct SpanRuns
{
    QList<GlyphRun> runs;
    /// Of a formula, which may be taller than a line.
    double ascent = 0;
    double descent = 0;
};

/// The part of a span that stands in a line, between these positions in the paragraph. See
/// takeGlyphRuns() for `model`.
SpanRuns takeSpanRuns(const QTextLayout &layout, const QTextLine &line, std::pair<int, int> range,
                      const Span &span, const QFont &font, GlyphRun model);

bool hasSmallCapitals(const QFont &font);

} // namespace cursus
