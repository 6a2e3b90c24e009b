#include "maths/plain_form.h"

#include "maths/alphabets.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>

namespace cursus::maths {
namespace {

/// What stands around a part, which decides whether it needs brackets.
struct Surroundings
{
    bool followsFactor = false;
    bool precedesFactor = false;
    /// A script has no spaces.
    bool isInScript = false;
};

QString plainPart(const Node &node, const Surroundings &around);

QString inBrackets(const QString &text)
{
    return u'(' + text + u')';
}

/// True for one number, one word or one character, with any raised or lowered characters after it.
bool isOneTerm(const QString &text)
{
    static const QRegularExpression term(
        R"(^(?:[0-9]++(?:\.[0-9]++)?|√?\X)[\p{No}\p{Lm}′\x{207a}-\x{207e}\x{208a}-\x{208e}]*+$)"
        R"(|^\([^()]*+\)$)");
    return text.contains(term);
}

QString asTerm(const Node &node, bool isInScript)
{
    const QString text = plainPart(node, {.isInScript = isInScript});
    const bool isWord = node.type == Node::Type::Words && !text.contains(u' ');
    return isWord || isOneTerm(text) ? text : inBrackets(text);
}

QString plainSymbol(const Node &symbol)
{
    using enum Alphabet;
    static const QList<Alphabet> meaningful{Bold, BoldItalic, Script, Fraktur, DoubleStruck};
    return meaningful.contains(symbol.alphabet) ? inAlphabet(symbol.text, symbol.alphabet)
                                                : symbol.text;
}

QString plainScripts(const Node &node, const Surroundings &around)
{
    const Node &base = node.parts[0];
    const auto scriptAt = [&](qsizetype place) {
        return plainScript(plainPart(node.parts[place], {.isInScript = true}), place == 2);
    };
    QString first = scriptAt(1);
    QString second = scriptAt(2);
    // An isotope's mass comes before its atomic number.
    if (base.isEmpty() && node.parts[2].isNumber())
        std::swap(first, second);
    // "^n" becomes "^(n)", which shows where the script ends.
    const auto enclose = [](QString &script) {
        if (script.size() == 2 && QStringView(u"^_").contains(script[0])
            && script[1].isLetterOrNumber())
            script = script[0] + inBrackets(script[1]);
    };
    if (around.precedesFactor)
        enclose(second.isEmpty() ? first : second);
    // In "x_b²" the square would seem to be b's.
    if (!second.isEmpty() && !second.startsWith(u'^'))
        enclose(first);
    const bool isCompound =
        base.type == Node::Type::Fraction || base.type == Node::Type::Root
        || (base.parts.size() == 1 && base.parts[0].type == Node::Type::Scripts);
    const QString text = plainPart(base, {.isInScript = around.isInScript});
    return (isCompound && !isOneTerm(text) ? inBrackets(text) : text) + first + second;
}

QString plainRoot(const Node &node, const Surroundings &around)
{
    static const QHash<QString, QString> signs{{"", "√"}, {"3", "∛"}, {"4", "∜"}};
    const QString degree = plainPart(node.parts[1], {.isInScript = true});
    const QString radicand = asTerm(node.parts[0], around.isInScript);
    const bool mayRunOn = around.precedesFactor && !radicand.endsWith(u')');
    const QString root = signs.value(degree, plainScript(degree, true) + u'√')
                         + (mayRunOn ? inBrackets(radicand) : radicand);
    return around.followsFactor && !signs.contains(degree) ? inBrackets(root) : root;
}

QString plainAccent(const Node &node, const Surroundings &around)
{
    const QString base = plainPart(node.parts[0], {.isInScript = around.isInScript});
    const bool isLine = node.text == overline || node.text == underline;
    const QList<uint> characters = base.toUcs4();
    if (!isLine) {
        const auto isLetter = [](uint code) { return !QChar::isMark(code); };
        const bool isOne = std::ranges::count_if(characters, isLetter) == 1;
        return ((isOne ? base : inBrackets(base)) + node.text)
            .normalized(QString::NormalizationForm_C);
    }
    QString text;
    for (const char32_t code : characters)
        text += QString::fromUcs4(&code, 1) + (QChar::isMark(code) ? QString() : node.text);
    return text;
}

/// `bracket` is the class of the bracket that faces the part whose neighbour this is.
bool isFactor(const Node &node, Spacing spacing, Spacing bracket)
{
    return node.type != Node::Type::Space && !node.isEmpty()
           && (spacing == Spacing::Ordinary || spacing == bracket);
}

/// The commonest relations, as in "s=13", read well without spaces.
bool isSpaced(const Node &node, Spacing spacing)
{
    const bool isWordy = spacing == Spacing::Binary && node.type == Node::Type::Words;
    const bool isRareSign = spacing == Spacing::Binary && node.type == Node::Type::Symbol
                            && !QStringView(u"+−±∓×·⋅∗").contains(node.text);
    return isWordy || isRareSign
           || (spacing == Spacing::Relation
               && (node.text.isEmpty() || !QStringView(u"=<>:").contains(node.text)));
}

bool hasSpaceBetween(const QList<Node> &row, const QList<Spacing> &spacings, qsizetype next)
{
    using enum Spacing;
    const Spacing left = spacings[next - 1];
    const Spacing right = spacings[next];
    // A relation at an end of the formula, as in "∼5", is a sign of its neighbour.
    const bool isLeftSpaced = next > 1 && isSpaced(row[next - 1], left);
    const bool isRightSpaced = next + 1 < row.size() && isSpaced(row[next], right);
    // The comma of "10,000".
    const bool isInNumber =
        next > 1 && row[next - 2].isNumber() && row[next].isNumber() && row[next].text.size() == 3;
    const bool followsOperator = left == Operator && (right == Ordinary || right == Operator)
                                 && row[next].type != Node::Type::Fenced;
    const bool precedesOperator =
        right == Operator && (left == Ordinary || left == Closing) && row[next - 1].text != u'/';
    return isLeftSpaced || isRightSpaced || (left == Punctuation && !isInNumber) || followsOperator
           || precedesOperator;
}

QString plainRow(const QList<Node> &row, const Surroundings &around)
{
    const QList<Spacing> spacings = spacingsOf(row);
    QString text;
    for (qsizetype i = 0; i < row.size(); ++i) {
        Surroundings own = around;
        if (i > 0)
            own.followsFactor = isFactor(row[i - 1], spacings[i - 1], Spacing::Closing);
        if (i + 1 < row.size())
            own.precedesFactor = isFactor(row[i + 1], spacings[i + 1], Spacing::Opening);
        const bool isBesideWord =
            i > 0 && (spacings[i] == Spacing::Operator || spacings[i - 1] == Spacing::Operator);
        if (i > 0 && (!around.isInScript || isBesideWord) && hasSpaceBetween(row, spacings, i))
            text += u' ';
        text += plainPart(row[i], own);
    }
    return text;
}

QString plainPart(const Node &node, const Surroundings &around)
{
    constexpr double widestUnseenSpace = 0.1;
    const Surroundings inside{.isInScript = around.isInScript};
    switch (node.type) {
    case Node::Type::Row:
        return plainRow(node.parts, around);
    case Node::Type::Symbol:
        return plainSymbol(node);
    case Node::Type::Words:
        return node.text;
    case Node::Type::Space:
        return node.width > widestUnseenSpace ? QString(" ") : QString();
    case Node::Type::Scripts:
        return plainScripts(node, around);
    case Node::Type::Fraction: {
        const QString text = asTerm(node.parts[0], around.isInScript) + u'/'
                             + asTerm(node.parts[1], around.isInScript);
        return around.followsFactor || around.precedesFactor ? inBrackets(text) : text;
    }
    case Node::Type::Binomial:
        return u'C'
               + inBrackets(plainPart(node.parts[0], inside) + ", "
                            + plainPart(node.parts[1], inside));
    case Node::Type::Root:
        return plainRoot(node, around);
    case Node::Type::Accent:
        return plainAccent(node, around);
    case Node::Type::Fenced:
        return plainPart(node.parts[0], {}) + plainPart(node.parts[1], inside)
               + plainPart(node.parts[2], {});
    }
    return {};
}

} // namespace

QString plainFormOf(const Node &formula)
{
    return plainPart(formula, {}).simplified();
}

QString plainScript(const QString &text, bool isRaised)
{
    static constexpr QStringView raisable =
        u"0123456789+−-=()abcdefghijklmnoprstuvwxyzABDEGHIJKLMNOPRTUVW∗*†‡′°";
    static constexpr QStringView raised =
        u"⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᴬᴮᴰᴱᴳᴴᴵᴶᴷᴸᴹᴺᴼᴾᴿᵀᵁⱽᵂ**†‡′°";
    static constexpr QStringView lowerable = u"0123456789+−-=()aehijklmnoprstuvx";
    static constexpr QStringView lowered = u"₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ";
    static_assert(raisable.size() == raised.size() && lowerable.size() == lowered.size());
    const QStringView plainSigns = isRaised ? raisable : lowerable;
    const QStringView scriptSigns = isRaised ? raised : lowered;
    QString script;
    for (qsizetype i = 0; i < text.size(); ++i) {
        const qsizetype index = plainSigns.indexOf(text[i]);
        const bool isDecimalPoint =
            text[i] == u'.' && i > 0 && i + 1 < text.size() && text[i + 1].isDigit() && !isRaised;
        if (index < 0 && !isDecimalPoint)
            return (isRaised ? u'^' : u'_') + (text.size() == 1 ? text : inBrackets(text));
        script += isDecimalPoint ? text[i] : scriptSigns[index];
    }
    return script;
}

} // namespace cursus::maths
