#pragma once

#include "record/values/person_name.h"
#include "record/values/rich_text.h"

#include <optional>

namespace cursus::csl {

/// A style's formatting. What an element leaves unset, the element around it decides.
struct Look
{
    enum class Baseline { Normal, Superscript, Subscript };

    std::optional<bool> italic;
    std::optional<bool> bold;
    std::optional<bool> smallCaps;
    std::optional<bool> underline;
    std::optional<Baseline> baseline;

    bool operator==(const Look &) const = default;
};

/// A stretch of a reference that is being made.
struct Piece
{
    /// Quotation marks get their text last, when their nesting is known.
    enum class Role { Text, OpenQuote, CloseQuote, Break };

    /// With the user's own formatting, whose italics flip the style's.
    Span span;
    Role role = Role::Text;
    Look look;
    /// The variable that the piece shows; empty for punctuation and terms.
    QString variable;
    /// Points into the item, for the pieces of one name.
    const PersonName *name = nullptr;
};

/// What an element of a style renders to.
using Output = QList<Piece>;

enum class TextCase { None, Lower, Upper, CapitalizeFirst, CapitalizeAll, Sentence, Title };

/// The attributes that any rendering element may have.
struct Decoration
{
    QString prefix;
    QString suffix;
    Look look;
    TextCase textCase = TextCase::None;
    bool quotes = false;
    bool stripPeriods = false;
    /// A block of its own, which on one line means a space on either side.
    bool isBlock = false;
};

/// Empty for empty text.
Output literal(const QString &text);

/// A variable's text, whose own quotation marks nest inside the style's.
Output variableText(const RichText &text, const QString &variable);

/// Leaves out the parts that are empty.
Output joined(const QList<Output> &parts, const QString &delimiter);

/// Empty output stays empty. Title case is for English items only.
Output decorated(Output output, const Decoration &decoration, bool isEnglish);

QString plainText(const Output &output);

} // namespace cursus::csl

Q_DECLARE_TYPEINFO(cursus::csl::Piece, Q_RELOCATABLE_TYPE);
