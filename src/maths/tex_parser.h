#pragma once

#include "maths/node.h"

#include <QStringList>

namespace cursus::maths {

/// A formula's tree, and what was wrong with its source.
struct ParsedTex
{
    Node tree;
    /// With their backslashes. The tree shows each as it was typed.
    QStringList unknownCommands;
    /// False if TeX would stop at it, as at a brace without its partner.
    bool isWellFormed = true;
};

/// Reads what stands between dollar signs. It never fails, and nothing that was typed vanishes.
ParsedTex parseTex(QStringView source);

/// How much of the text is one command that makes a formula of its arguments, such as
/// `\frac{1}{2}` or `\ce{H2O}`. 0 if the text begins with anything else.
qsizetype lengthOfFormulaCommand(QStringView text);

} // namespace cursus::maths
