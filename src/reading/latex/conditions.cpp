#include "reading/latex/conditions.h"

#include <QRegularExpression>

namespace cursus::reading {

void Conditions::declare(const Token &condition)
{
    m_switches.insert(condition.text.mid(2), false);
}

QString Conditions::takeText()
{
    return m_macros.flattened(m_stream.takeArgument());
}

bool Conditions::isTexCondition(const QString &name) const
{
    static const QRegularExpression own(
        "^if(?:|x|true|false|num|dim|odd|case|cat|defined|csname|[hvm]mode|void|pdf|pdftex|xetex|"
        "luatex|PDFTeX|XeTeX|LuaTeX|@.*)$");
    return name.startsWith("if") && (m_switches.contains(name.mid(2)) || name.contains(own));
}

bool Conditions::expand(const QString &name)
{
    if (name == "newif") {
        declare(m_stream.take());
    } else if (name == "else" || name == "or") {
        skipBranch(false);
    } else if (const auto isTrue = takeTest(name)) {
        if (!*isTrue)
            skipBranch(true);
    } else if (const auto isFirst = takeTestOfBranches(name)) {
        const Tokens first = m_stream.takeArgument();
        const Tokens second = m_stream.takeArgument();
        m_stream.putBack(*isFirst ? first : second);
    } else if (name == "setbool" || name == "setboolean" || name == "settoggle") {
        const QString flag = takeText();
        m_switches.insert(flag, takeText() == "true");
    } else {
        return name == "fi" || setSwitch(name);
    }
    return true;
}

/// Follows `\drafttrue` for a switch that is declared, and `\booltrue{draft}` for any. Returns
/// false for other commands.
bool Conditions::setSwitch(const QString &command)
{
    static const QRegularExpression setter("^(?:(?:bool|toggle)|(.+))(true|false)$");
    if (!command.endsWith(u'e'))
        return false;
    const QRegularExpressionMatch match = setter.match(command);
    const bool namesSwitch = match.hasCaptured(1);
    if (!match.hasMatch() || (namesSwitch && !m_switches.contains(match.captured(1))))
        return false;
    const QString name = namesSwitch ? match.captured(1) : takeText();
    m_switches.insert(name, match.captured(2) == "true");
    return true;
}

/// For the conditions that end in `\fi`. Those on numbers and modes count as false.
std::optional<bool> Conditions::takeTest(const QString &name)
{
    if (!isTexCondition(name))
        return std::nullopt;
    if (name == "ifdefined")
        return m_macros.find(m_stream.take().text) != nullptr;
    if (name != "ifx" && name != "if")
        return name == "iftrue" || m_switches.value(name.mid(2));
    // "\ifx&#1&" and "\if\relax\detokenize{#1}\relax" ask whether an argument is empty.
    const Token first = m_stream.take();
    if (m_stream.peek().isCommand(u"detokenize")) {
        m_stream.take();
        const bool isEmpty = takeText().isEmpty();
        m_stream.take();
        return isEmpty;
    }
    const Token second = m_stream.take();
    if (first.type != Token::Type::Command || second.type != Token::Type::Command)
        return first.type == second.type && first.text == second.text;
    return m_macros.flattened({first}) == m_macros.flattened({second});
}

/// For the conditions whose two branches are arguments.
std::optional<bool> Conditions::takeTestOfBranches(const QString &name)
{
    static const QStringList askIfEmpty{"ifempty",  "ifstrempty",  "ifblank",   "ifdefempty",
                                        "@ifmtarg", "IfNoValueTF", "ifdefvoid", "DTLifnullorempty"};
    static const QStringList askIfEqual{"ifstrequal", "ifdefstring",   "IfStrEq",    "IfEq",
                                        "DTLifeq",    "DTLifstringeq", "ifcsvstrcmp"};
    if (!name.contains(u"if", Qt::CaseInsensitive))
        return std::nullopt;
    if (askIfEmpty.contains(name))
        return takeText().isEmpty();
    if (name == "IfValueTF" || name == "IfBooleanTF")
        return !takeText().isEmpty();
    if (name == "@ifstar")
        return false;
    if (name == "ifthenelse")
        return holds(m_stream.takeArgument());
    if (name == "ifbool" || name == "iftoggle")
        return m_switches.value(takeText());
    if (name == "@ifundefined")
        return m_macros.find(takeText()) == nullptr;
    if (askIfEqual.contains(name)) {
        const QString first = takeText();
        return first == takeText();
    }
    return std::nullopt;
}

/// The tests of the package ifthen.
bool Conditions::holds(const Tokens &test) const
{
    TokenStream stream;
    stream.putBack(test);
    bool result = false;
    bool isNegated = false;
    bool needsBoth = false;
    while (!stream.isEmpty()) {
        const QString word = stream.take().text.toLower();
        std::optional<bool> value;
        if (word == "not") {
            isNegated = !isNegated;
        } else if (word == "and" || word == "or") {
            needsBoth = word == "and";
        } else if (word == "isempty") {
            value = m_macros.flattened(stream.takeArgument()).isEmpty();
        } else if (word == "boolean") {
            value = m_switches.value(textOf(stream.takeArgument()));
        } else if (word == "isundefined") {
            value = m_macros.find(stream.takeArgument().value(0).text) == nullptr;
        } else if (word == "equal" || word == "dtliseq") {
            const QString first = m_macros.flattened(stream.takeArgument());
            value = first == m_macros.flattened(stream.takeArgument());
        }
        if (value) {
            const bool own = *value != isNegated;
            isNegated = false;
            result = needsBoth ? result && own : result || own;
        }
    }
    return result;
}

void Conditions::skipBranch(bool stopsAtElse)
{
    for (int depth = 0; !m_stream.isEmpty() && !m_stream.peek().isCommand(u"cv@endfile");) {
        const Token token = m_stream.take();
        if (token.type != Token::Type::Command)
            continue;
        if (depth == 0 && (token.text == "fi" || (token.text == "else" && stopsAtElse)))
            return;
        if (isTexCondition(token.text))
            ++depth;
        else if (token.text == "fi")
            --depth;
    }
}

} // namespace cursus::reading
