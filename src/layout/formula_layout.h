#pragma once

#include "layout/pages.h"
#include "maths/formula.h"

#include <QFont>

namespace cursus {

/// A formula as it stands in a line, in points from the left end of its baseline.
struct FormulaBox
{
    double width = 0;
    double ascent = 0;
    double descent = 0;
    /// The first spans the whole formula and has its bars. Its one glyph is a space without text,
    /// from which a PDF makes the formula's plain form.
    QList<GlyphRun> runs;
};

/// Sets the formula as TeX does in a line of text. Its numbers and words are in `textFont`, whose
/// size is in units, and its letters and signs in the bundled font for maths. The runs take their
/// colour and link from `model`, and their node is a child of its node.
FormulaBox layOutFormula(const Formula &formula, const QFont &textFont, const GlyphRun &model = {});

/// The formula in pieces of about this width at most, which end after a relation where they can.
QList<Formula> breakFormula(const Formula &formula, const QFont &textFont, double width);

} // namespace cursus
