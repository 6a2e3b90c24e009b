#pragma once

#include "reading/latex/tokens.h"

#include <QHash>

namespace cursus::reading {

/// Who defined a macro. Each may redefine only what those before it leave open.
enum class Definer {
    /// Cursus, for a command whose meaning it goes by, such as `\section`.
    Fixed,
    /// Cursus, for a command that a class only sets in its own style, such as `\email`.
    Usual,
    /// Cursus, for a command that means something else in each class, such as `\location`.
    Guess,
    Class,
    Document,
};

/// What a command stands for, and the arguments that it takes.
struct Macro
{
    struct Parameter
    {
        /// Set for one in square brackets.
        std::optional<Tokens> fallback;
        /// In a `\def`, the token that ends it.
        std::optional<Token> delimiter;
    };

    QList<Parameter> parameters;
    Tokens body;
    Definer definer = Definer::Document;
    /// An environment of `\NewEnviron`, whose body has the content as `\BODY`.
    bool takesContent = false;

    /// Takes the arguments from the stream, and returns the body with them in place.
    Tokens expand(TokenStream &stream, int depth) const;
};

/// The commands and environments that are defined so far.
class Macros
{
public:
    /// Null if there is none. An environment is two macros, as in LaTeX: `name` and `endname`.
    const Macro *find(const QString &name) const;
    void define(const QString &name, const Macro &macro);
    /// The text of tokens. Replaces only macros without parameters, and those only a few levels
    /// deep.
    QString flattened(const Tokens &tokens) const;

    /// If the command is one that defines another, reads the definition and returns true.
    /// `Definer::Fixed` stands for Cursus, whose definitions differ by the command that makes them.
    bool readDefinition(const QString &command, TokenStream &stream, Definer definer);

private:
    void readNewCommand(const QString &command, TokenStream &stream, Definer definer);
    void readDocumentCommand(TokenStream &stream, Definer definer, bool isEnvironment);
    void readDef(TokenStream &stream, Definer definer);
    void readLet(TokenStream &stream, Definer definer);

    QHash<QString, Macro> m_macros;
};

} // namespace cursus::reading
