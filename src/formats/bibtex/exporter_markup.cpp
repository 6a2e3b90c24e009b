#include "formats/bibtex/exporter_markup.h"

#include "base/replacing.h"
#include "formats/bibliography/formula_spans.h"
#include "formats/bibtex/latex_symbols.h"

#include <QHash>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace cursus::bibtex {

namespace {

/// Crossref turns the text of its MathML into LaTeX, with braces around capitals.
QString withMathmlMended(const QString &latex)
{
    static const QRegularExpression token(
        R"((<[\w:]*m(?:[ino]|text)\b[^<>]*>)([^<>]*[\\{][^<>]*))");
    static const QRegularExpression markup(R"(\\([A-Za-z]+)|[${}])");
    const QString plain = withEachReplaced(latex, token, [](const QRegularExpressionMatch &match) {
        return match.captured(1)
               + withEachReplaced(
                   match.captured(2), markup, [](const QRegularExpressionMatch &sign) {
                       const QString symbol = symbolFor(sign.captured(1));
                       return (symbol.isNull() ? sign.captured(1) : symbol).toHtmlEscaped();
                   });
    });
    QString result;
    qsizetype done = 0;
    for (const bibliography::FoundMathml &found : bibliography::findMathml(plain)) {
        result += plain.sliced(done, found.start - done) + "\\(" + found.tex + "\\)";
        done = found.end;
    }
    return result + plain.sliced(done);
}

/// Tags may be nested, so the innermost go first.
QString withTagsMended(QString latex)
{
    static const QRegularExpression tag(
        R"(<(i|em|italic|b|strong|bold|sub|inf|sup|sc|scp|tt|u)>([^<>]{1,200})</\1>)",
        QRegularExpression::CaseInsensitiveOption);
    static const QHash<QString, QString> commands{{"i", "emph"},
                                                  {"em", "emph"},
                                                  {"italic", "emph"},
                                                  {"b", "textbf"},
                                                  {"strong", "textbf"},
                                                  {"bold", "textbf"},
                                                  {"sub", "textsubscript"},
                                                  {"inf", "textsubscript"},
                                                  {"sup", "textsuperscript"},
                                                  {"sc", "textsc"},
                                                  {"scp", "textsc"},
                                                  {"tt", "texttt"},
                                                  {"u", "underline"}};
    static const QRegularExpression formulaTag(
        "</?(?:jats:)?(?:inline-formula|alternatives|tex-math|formula|tex)(?: [^<>]{0,80})?>");
    latex.remove(formulaTag);
    constexpr int deepest = 3;
    for (int depth = 0; depth < deepest; ++depth) {
        latex = withEachReplaced(latex, tag, [](const QRegularExpressionMatch &match) {
            return u'\\' + commands.value(match.captured(1).toLower()) + u'{' + match.captured(2)
                   + u'}';
        });
    }
    return latex;
}

} // namespace

QString withExportersMarkupMended(QString latex)
{
    static const QRegularExpression ampersand(R"((?:\{\\&\}|\\?&)amp(?:;|\$\\mathsemicolon\$))");
    static const QRegularExpression escapedTag(
        R"((?:\{\\textless\}|\$\\less\$)(/?(?:i|em|b|sub|inf|sup|scp?|mml:\w+)(?:\s[^\\$<>]{0,300})?/?))"
        R"((?:\{\\textgreater\}|\$\\greater\$))");
    if (latex.contains(u"less"_s))
        latex.replace(escapedTag, R"(<\1>)");
    if (latex.contains(u"math>"_s))
        latex = withMathmlMended(latex);
    // Springer escapes the maths of a title as if it were text.
    if (latex.contains(uR"({\$}{\$})"_s)) {
        latex.replace(R"({\$}{\$})", "$")
            .replace(R"({\backslash})", "\\")
            .replace(R"({\{})", "{")
            .replace(R"({\}})", "}");
        latex.replace(R"({\_})", "_").replace(R"(\^{})", "^");
    }
    if (latex.contains(uR"(q\)"_s))
        latex.replace(R"(\lq\lq)", R"(\textquotedblleft)")
            .replace(R"(\rq\rq)", R"(\textquotedblright)");
    if (latex.contains(u"amp"_s))
        latex.replace(ampersand, "&");
    if (latex.contains(u';'))
        latex.replace("&apos;", "'")
            .replace("&quot;", "\"")
            .replace("&lt;", "<")
            .replace("&gt;", ">");
    return latex.contains(u"</"_s) ? withTagsMended(latex) : latex;
}

} // namespace cursus::bibtex
