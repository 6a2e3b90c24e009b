#pragma once

#include "reading/latex/macros.h"

namespace cursus::reading {

/// Follows the conditions of TeX and of the usual packages, and keeps the document's switches.
class Conditions
{
public:
    Conditions(TokenStream &stream, const Macros &macros)
        : m_stream(stream)
        , m_macros(macros)
    {
    }

    /// For what follows `\newif`.
    void declare(const Token &condition);
    /// If the command is a condition or sets a switch, follows it and returns true.
    bool expand(const QString &name);

private:
    QString takeText();
    bool setSwitch(const QString &command);
    std::optional<bool> takeTest(const QString &name);
    std::optional<bool> takeTestOfBranches(const QString &name);
    bool holds(const Tokens &test) const;
    bool isTexCondition(const QString &name) const;
    void skipBranch(bool stopsAtElse);

    TokenStream &m_stream;
    const Macros &m_macros;
    /// Those of `\newif`, `\newbool` and `\newtoggle`.
    QHash<QString, bool> m_switches;
};

} // namespace cursus::reading
