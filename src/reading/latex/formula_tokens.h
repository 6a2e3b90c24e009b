#pragma once

#include "maths/formula.h"
#include "reading/latex/tokens.h"

// The formulas in a LaTeX document. A CV uses dollar signs far more often for bullets, marks and
// ordinals, which stay text. Where these functions give a null formula, they have taken nothing.

namespace cursus::reading {

/// After a dollar sign: the formula up to the next, which is taken too.
Formula takeDollarFormula(TokenStream &input);

/// After a command such as `\ce` or `\SI`: the formula that it makes of its arguments.
Formula takeCommandFormula(const QString &command, TokenStream &input);

} // namespace cursus::reading
