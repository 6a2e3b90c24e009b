#pragma once

#include <QList>
#include <QString>

namespace cursus::maths {

/// TeX's classes of atoms, from which the spaces in a formula follow.
enum class Spacing { Ordinary, Operator, Binary, Relation, Opening, Closing, Punctuation };

enum class Alphabet {
    Upright,
    Italic,
    Bold,
    BoldItalic,
    Script,
    Fraktur,
    DoubleStruck,
    SansSerif,
    Monospace,
};

/// A formula, or a part of one, as every format needs it.
struct Node
{
    enum class Type {
        /// Its parts, one after the other. An empty row stands for a part that is absent.
        Row,
        /// One letter or sign.
        Symbol,
        /// A number, a function's name, a unit or a phrase, set as text is.
        Words,
        Space,
        /// The base, the subscript and the superscript.
        Scripts,
        /// The upper part and the lower.
        Fraction,
        Binomial,
        /// What stands under the sign, and the degree.
        Root,
        /// One part, with a combining mark as the text.
        Accent,
        /// The opening sign, what it encloses, and the closing sign. The signs grow to fit.
        Fenced,
    };

    Type type = Type::Row;
    QString text;
    QList<Node> parts;
    Spacing spacing = Spacing::Ordinary;
    Alphabet alphabet = Alphabet::Upright;
    /// Of a space, as a multiple of the font's size.
    double width = 0;

    bool isEmpty() const { return type == Type::Row && parts.isEmpty(); }
    bool isNumber() const { return type == Type::Words && text.front().isDigit(); }
};

/// The marks of the accents that are lines as long as their base.
constexpr QChar overline(0x305);
constexpr QChar underline(0x332);

/// The class of each part of a row. A sign such as the minus of "−x", which does not stand between
/// two operands, counts as ordinary.
QList<Spacing> spacingsOf(const QList<Node> &row);

} // namespace cursus::maths
