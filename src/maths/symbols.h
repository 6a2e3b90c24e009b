#pragma once

#include "maths/node.h"

// TeX's names for characters, from the tables in resources/tex/.

namespace cursus::maths {

/// A TeX command that stands for one character.
struct Symbol
{
    enum class Use { Maths, Text, Accent };

    /// Without the backslash.
    QString command;
    /// For an accent, its combining mark.
    QString character;
    Use use = Use::Maths;
    Spacing spacing = Spacing::Ordinary;
    /// LaTeX knows it without any package.
    bool isBuiltIn = false;
};

/// Null for a command that is no symbol.
const Symbol *symbolNamed(const QString &command);

/// The usual command for a character in a formula, one that needs no package if there is one.
/// Null if there is none.
const Symbol *symbolOf(const QString &character);

/// Whether it is a name such as `log` or `max`, which is set upright and apart.
bool isFunctionName(const QString &command);

} // namespace cursus::maths
