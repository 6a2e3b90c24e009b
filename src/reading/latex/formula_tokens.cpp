#include "reading/latex/formula_tokens.h"

#include "maths/tex_parser.h"

#include <QRegularExpression>

namespace cursus::reading {
namespace {

constexpr qsizetype longestFormula = 200;

QString sourceOf(const Token &token)
{
    switch (token.type) {
    case Token::Type::Command:
        return u'\\' + token.text
               + (!token.text.isEmpty() && token.text.back().isLetter() ? QString(" ") : QString());
    case Token::Type::Open:
        return "{";
    case Token::Type::Close:
        return "}";
    case Token::Type::Letter:
        return token.text;
    case Token::Type::Space:
        return " ";
    default:
        // No formula is well-formed with this.
        return "&";
    }
}

/// The document's own commands are not expanded here, so a formula with one is read as text.
Formula takeIfKnown(QString source, TokenStream &input, qsizetype tokens)
{
    static const QRegularExpression spareSpace(R"((\\[A-Za-z]+) (?![A-Za-z]))");
    const Formula formula(source.replace(spareSpace, R"(\1)"));
    if (formula.isNull() || !formula.isWellFormed() || !formula.unknownCommands().isEmpty())
        return {};
    for (qsizetype i = 0; i < tokens; ++i)
        input.take();
    return formula;
}

} // namespace

Formula takeDollarFormula(TokenStream &input)
{
    static const QRegularExpression structure(
        R"(\\(?:[td]?frac|sqrt|binom|math(?:bb|cal|frak|scr)|hat|bar|tilde|vec|overline|ce) |[A-Za-z] ?[\^_])");
    QString source;
    for (qsizetype i = 0; i < longestFormula; ++i) {
        const Token token = input.peek(i);
        if (token.type == Token::Type::Maths)
            return source.contains(structure) ? takeIfKnown(source, input, i + 1) : Formula();
        source += sourceOf(token);
    }
    return {};
}

Formula takeCommandFormula(const QString &command, TokenStream &input)
{
    static const QStringList commands{"ce", "SI", "qty", "si", "SIrange", "qtyrange", "ang"};
    if (!commands.contains(command))
        return {};
    QString source = u'\\' + command;
    qsizetype count = 0;
    for (int depth = 0;
         count < longestFormula && (depth > 0 || input.peek(count).type == Token::Type::Open);
         ++count) {
        const Token token = input.peek(count);
        depth += token.nestingChange();
        source += sourceOf(token);
    }
    // A class may have a command of the same name, with other arguments.
    const bool fits = count > 0 && count < longestFormula
                      && maths::lengthOfFormulaCommand(source) == source.size();
    return fits ? takeIfKnown(source, input, count) : Formula();
}

} // namespace cursus::reading
