#pragma once

#include "layout/pages.h"

#include <QTextLayout>

namespace cursus {

/// Takes the glyphs of part of a line out of Qt, each with the text that it stands for.
/// The runs copy `model` for all but font, glyphs and extent. Their baseline is at y = 0.
QList<GlyphRun> takeGlyphRuns(const QTextLayout &layout, const QTextLine &line, int from, int to,
                              const GlyphRun &model);

/// A few words by themselves, on one line that starts at x = 0.
QList<GlyphRun> shapeAlone(const QString &text, const QFont &font, const GlyphRun &model);

} // namespace cursus
