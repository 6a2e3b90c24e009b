#include "formats/bibtex/latex_macros.h"

#include "base/limits.h"
#include "formats/bibtex/latex_fallbacks.h"
#include "formats/bibtex/latex_symbols.h"
#include "maths/tex_tokens.h"

#include <QRegularExpression>

namespace cursus::bibtex {

namespace {

/// A file may say how LaTeX can imitate something that Cursus knows, as MathSciNet's and our own
/// do.
bool onlyImitates(const QString &definer, const QString &name, QStringView body)
{
    static const QRegularExpression drawing(
        R"(\\(?:setbox|hbox|ooalign|kern|rlap|llap)\b|^\$'+\$$)");
    const bool isSymbol = !symbolFor(name).isNull() || !accentFor(name).isNull();
    return (isSymbol && drawing.matchView(body).hasMatch())
           || (definer == "providecommand" && isFallback(name, body));
}

} // namespace

LatexMacros::LatexMacros(const QString &preamble)
{
    if (preamble.isEmpty())
        return;
    static const QRegularExpression definition(R"(\\((?:re)?newcommand|providecommand|def)\*?\s*)"
                                               // The command's name.
                                               R"(\{?\\([A-Za-z]+)\}?\s*)"
                                               // Its arguments, as "[2]" or as "#1#2".
                                               R"((?:\[(\d)\]|((?:#\d){0,9}))\s*(?=\{))");
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : definition.globalMatch(preamble)) {
        if (match.capturedStart() < done)
            continue;
        QStringView rest = QStringView(preamble).sliced(match.capturedEnd());
        const int arguments = match.captured(3).toInt() + int(match.capturedLength(4) / 2);
        const QStringView body = maths::takeArgument(rest);
        if (!onlyImitates(match.captured(1), match.captured(2), body))
            m_macros.insert(match.captured(2), {arguments, body.toString()});
        done = preamble.size() - rest.size();
    }
}

QString LatexMacros::expanded(const QString &latex)
{
    return isEmpty() ? latex : expanded(latex, 0);
}

QString LatexMacros::expanded(QStringView rest, int depth)
{
    // TeX drops the space after a command, which nobody means after a name.
    static const QRegularExpression lastWord(R"(\p{L}\p{L}[.}]*$)");
    if (depth > limits::nesting)
        m_failure = limits::tooDeep({});
    QString latex;
    while (!m_failure) {
        const qsizetype at = rest.indexOf(u'\\');
        if (at < 0)
            break;
        const QString name = maths::commandAt(rest.sliced(at)).toString();
        const qsizetype end = at + 1 + name.size();
        const auto macro = m_macros.constFind(name);
        latex += rest.first(macro == m_macros.cend() ? end : at);
        rest = rest.sliced(end);
        if (macro == m_macros.cend())
            continue;
        const QString text = expanded(takeCall(*macro, rest), depth + 1);
        latex += text;
        if (macro->arguments == 0 && rest.startsWith(u' ') && !text.right(20).contains(lastWord))
            rest = rest.sliced(1);
    }
    return latex + rest.toString();
}

QString LatexMacros::takeCall(const Macro &macro, QStringView &rest)
{
    QList<QStringView> arguments;
    for (int i = 0; i < macro.arguments; ++i)
        arguments.append(maths::takeArgument(rest));
    QString text;
    for (qsizetype i = 0; i < macro.body.size() && text.size() <= limits::fieldBytes; ++i) {
        if (macro.body[i] == u'#' && i + 1 < macro.body.size())
            text += arguments.value(macro.body[++i].digitValue() - 1);
        else
            text += macro.body[i];
    }
    m_expanded += text.size() + macro.body.size() + 1;
    if (m_expanded > limits::fieldBytes * 4 || text.size() > limits::fieldBytes)
        m_failure = limits::tooLong({});
    return text;
}

} // namespace cursus::bibtex
