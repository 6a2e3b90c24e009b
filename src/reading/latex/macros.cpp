#include "reading/latex/macros.h"

#include <QRegularExpression>

namespace cursus::reading {
namespace {

constexpr int mostParameters = 9;

QString takeName(TokenStream &stream)
{
    QString name;
    for (const Token &token : stream.takeArgument())
        name += token.text.trimmed();
    return name;
}

Tokens takeUpTo(TokenStream &stream, const Token &delimiter)
{
    Tokens tokens;
    while (!stream.isEmpty() && stream.peek().type != Token::Type::Paragraph) {
        const Token token = stream.take();
        if (token.type == delimiter.type && token.text == delimiter.text)
            break;
        tokens.append(token);
    }
    return tokens;
}

Tokens takeValue(TokenStream &stream, const Macro::Parameter &parameter)
{
    if (parameter.fallback)
        return stream.takeOption().value_or(*parameter.fallback);
    return parameter.delimiter ? takeUpTo(stream, *parameter.delimiter) : stream.takeArgument();
}

} // namespace

Tokens Macro::expand(TokenStream &stream, int depth) const
{
    if (!parameters.isEmpty())
        stream.takeIf(u'*');
    QList<Tokens> arguments;
    for (const Parameter &parameter : parameters)
        arguments.append(takeValue(stream, parameter));

    Tokens result;
    for (qsizetype i = 0; i < body.size() && result.size() < longestExpansion; ++i) {
        const Token &token = body[i];
        if (token.type != Token::Type::Parameter)
            result.append({token.type, token.text, depth});
        else if (token.text != u'#')
            result += arguments.value(token.text.toInt() - 1);
        else if (++i < body.size()) // "##1" is for a definition inside this one.
            result.append({Token::Type::Parameter, body[i].text, depth});
    }
    return result;
}

const Macro *Macros::find(const QString &name) const
{
    const auto found = m_macros.constFind(name);
    return found == m_macros.cend() ? nullptr : &*found;
}

void Macros::define(const QString &name, const Macro &macro)
{
    const Macro *known = find(name);
    const bool isKept =
        known
        && (known->definer == Definer::Fixed
            || (known->definer == Definer::Usual && macro.definer == Definer::Class));
    if (!isKept)
        m_macros.insert(name, macro);
}

QString Macros::flattened(const Tokens &tokens) const
{
    constexpr int mostRounds = 4;
    constexpr qsizetype longest = 2000;
    Tokens flat = tokens.mid(0, longest);
    for (int round = 0; round < mostRounds; ++round) {
        Tokens next;
        for (const Token &token : std::as_const(flat)) {
            if (next.size() >= longest)
                break;
            const Macro *macro = token.type == Token::Type::Command ? find(token.text) : nullptr;
            if (macro && macro->parameters.isEmpty() && token.text.size() > 1)
                next += macro->body.mid(0, longest);
            else
                next.append(token);
        }
        flat = next;
    }
    return textOf(flat);
}

bool Macros::readDefinition(const QString &command, TokenStream &stream, Definer definer)
{
    static const QRegularExpression classic(
        "^(?:(?:new|renew|provide)(?:command|environment|robustcmd)|DeclareRobustCommand|(?:New|"
        "Renew)Environ)$");
    static const QRegularExpression modern(
        "^(?:New|Renew|Provide|Declare)Document(?:Command|Environment)$");
    static const QStringList plain{"def", "gdef", "edef", "xdef"};
    const bool isOurs = definer == Definer::Fixed;
    if (command.contains(classic))
        readNewCommand(command, stream,
                       isOurs && command.startsWith("provide") ? Definer::Guess : definer);
    else if (command.contains(modern))
        readDocumentCommand(stream, definer, command.endsWith("Environment"));
    else if (plain.contains(command))
        readDef(stream, isOurs ? Definer::Usual : definer);
    else if (command == "let")
        readLet(stream, isOurs ? Definer::Guess : definer);
    else
        return false;
    return true;
}

void Macros::readNewCommand(const QString &command, TokenStream &stream, Definer definer)
{
    stream.skip(u'*');
    const QString name = takeName(stream);
    Macro macro{.definer = definer, .takesContent = command.endsWith("Environ")};
    macro.parameters.resize(
        std::clamp(textOf(stream.takeOption().value_or(Tokens())).toInt(), 0, mostParameters));
    if (const auto fallback = stream.takeOption(); fallback && !macro.parameters.isEmpty())
        macro.parameters.first().fallback = fallback;
    macro.body = stream.takeArgument();
    if (!command.startsWith("provide") || !find(name) || find(name)->definer == Definer::Guess)
        define(name, macro);
    if (!command.endsWith("environment"))
        return;
    // TeX takes a blank line for the end that an author forgot.
    define("end" + name,
           {.body = stream.isAtGroup() ? stream.takeArgument() : Tokens(), .definer = definer});
}

void Macros::readDocumentCommand(TokenStream &stream, Definer definer, bool isEnvironment)
{
    const QString name = takeName(stream);
    Macro macro{.definer = definer};
    TokenStream signature;
    signature.putBack(stream.takeArgument());
    while (!signature.isEmpty() && macro.parameters.size() < mostParameters) {
        const Token type = signature.take();
        if (type.is(u'm'))
            macro.parameters.emplace_back();
        else if (type.is(u'o') || type.is(u's'))
            macro.parameters.append({Tokens()});
        else if (type.is(u'O'))
            macro.parameters.append({signature.takeArgument()});
    }
    macro.body = stream.takeArgument();
    define(name, macro);
    if (isEnvironment)
        define("end" + name, {.body = stream.takeArgument(), .definer = definer});
}

void Macros::readDef(TokenStream &stream, Definer definer)
{
    const QString name = takeName(stream);
    Macro macro{.definer = definer};
    while (!stream.isEmpty() && stream.peek().type != Token::Type::Open
           && stream.peek().type != Token::Type::Close) {
        const Token token = stream.take();
        if (token.type == Token::Type::Parameter && macro.parameters.size() < mostParameters)
            macro.parameters.emplace_back();
        else if (!macro.parameters.isEmpty() && !macro.parameters.last().delimiter
                 && token.type != Token::Type::Space)
            macro.parameters.last().delimiter = token;
    }
    macro.body = stream.takeArgument();
    define(name, macro);
}

void Macros::readLet(TokenStream &stream, Definer definer)
{
    const QString name = takeName(stream);
    stream.skip(u'=');
    stream.skipSpaces();
    const Token meaning = stream.take();
    const Macro *known = meaning.type == Token::Type::Command ? find(meaning.text) : nullptr;
    Macro macro = known ? *known : Macro{.body = {meaning}};
    macro.definer = definer;
    if (meaning.text != name)
        define(name, macro);
}

} // namespace cursus::reading
