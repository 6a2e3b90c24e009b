#pragma once

#include "maths/node.h"

#include <optional>

// The commands of formulas that are no symbols.

namespace cursus::maths {

/// How the characters of a group are read.
struct LetterStyle
{
    /// Empty where each character has its usual alphabet.
    std::optional<Alphabet> alphabet;
    /// Spaces count, and no sign is an operator.
    bool isText = false;
};

/// For a command such as `mathbb` or `text`, which styles its argument.
std::optional<LetterStyle> styleOfArgument(const QString &command);

/// For a command such as `rm`, which styles the rest of its group.
std::optional<Alphabet> alphabetDeclaredBy(const QString &command);

/// For a command such as `mathrel`, which gives its argument a class.
std::optional<Spacing> spacingGivenBy(const QString &command);

/// For a command such as `,` or `quad`, as a multiple of the font's size.
std::optional<double> widthOfSpace(const QString &command);

/// Whether the command, like `displaystyle` or `big`, changes nothing that a line of text shows.
bool isWithoutEffect(const QString &command);

/// The TeX of a command that abbreviates some, such as `arcsec`. Null for any other.
QString expansionOf(const QString &command);

} // namespace cursus::maths
