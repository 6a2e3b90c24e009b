#pragma once

#include <QList>
#include <QMap>
#include <QString>

namespace cursus::reading {

/// The smallest piece of a LaTeX source: a letter, a command, a brace or the like.
struct Token
{
    enum class Type { Letter, Space, Paragraph, Command, Open, Close, Cell, Maths, Parameter };

    Type type = Type::Letter;
    /// The letter, a command's name, or a parameter's digit.
    QString text;
    /// How many expansions led to it; 0 for what the author typed.
    int depth = 0;

    bool is(QChar letter) const { return type == Type::Letter && text == letter; }
    bool isCommand(QStringView name) const { return type == Type::Command && text == name; }
    /// 1 for an opening brace, -1 for a closing one, and else 0.
    int nestingChange() const { return int(type == Type::Open) - int(type == Type::Close); }
};

using Tokens = QList<Token>;

/// In tokens. A longer expansion passes the limit on a document's work anyway, so it is cut here.
constexpr qsizetype longestExpansion = 5'000'000;

/// As TeX reads a file, with "@" as a letter. Comments are left out.
Tokens tokenize(const QString &source);

/// The letters, for an argument that is a name, a key or an address.
QString textOf(const Tokens &tokens);

/// Between braces.
Tokens grouped(const Tokens &tokens);

/// What the commas part, outside of braces.
QList<Tokens> itemsIn(const Tokens &list);

/// The values in "title={Books}, keyword=own", by their names.
using Options = QMultiMap<QString, Tokens>;
Options optionsIn(const Tokens &list);

/// What is still to be read. An expansion goes in front.
class TokenStream
{
public:
    bool isEmpty() const { return m_reversed.isEmpty(); }
    /// Gives a space past the end, as take() does.
    Token peek(qsizetype ahead = 0) const;
    Token take();
    void putBack(const Tokens &tokens);

    void skipSpaces();
    /// Takes the letter if it is the very next token.
    bool takeIf(QChar letter);
    /// Takes the letter if it comes next, after any spaces.
    bool skip(QChar letter);
    bool isAtGroup() const;
    /// A group without its braces, or else one token.
    Tokens takeArgument();
    /// What stands in square brackets, if they come next.
    std::optional<Tokens> takeOption();
    /// Up to `\end{name}`, which is taken too.
    Tokens takeEnvironment(const QString &name);
    /// Such as "= -2.5pt plus 1fil", if that comes next.
    void skipLength();

    /// How many tokens have been taken or put back, which measures the work done.
    qint64 traffic() const { return m_traffic; }

private:
    qsizetype spacesAhead() const;

    Tokens m_reversed;
    qint64 m_traffic = 0;
};

} // namespace cursus::reading
