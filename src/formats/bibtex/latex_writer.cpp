#include "formats/bibtex/latex_writer.h"

#include "base/plain_text.h"
#include <QHash>
#include <QRegularExpression>

namespace cursus::bibtex {

namespace {

QString escaped(const QString &text)
{
    static const QHash<QChar, QString> commands{
        {u'\\', "textbackslash"}, {u'{', "textbraceleft"},   {u'}', "textbraceright"},
        {u'~', "textasciitilde"}, {u'^', "textasciicircum"}, {u'<', "textless{}"},
        {u'>', "textgreater"},    {u'|', "textbar"},         {u'`', "textasciigrave"}};
    // More tools know \{, but BibTeX counts it as a brace, so it needs its partner.
    static const QRegularExpression paired(R"(^(?:[^{}]++|\{[^{}]*+\})*+$)");
    const bool pairsBraces = text.contains(u'{') && text.contains(paired);
    QString latex;
    for (const QChar character : text) {
        if (QStringView(pairsBraces ? u"{}&%$#_" : u"&%$#_").contains(character))
            latex += QString(u'\\') + character;
        else if (commands.contains(character))
            latex += "{\\" + commands.value(character) + u'}';
        else if (character == u';' && latex.right(6).contains(u'&'))
            latex += "{;}"; // Or it would end an HTML entity.
        else if (character == u'-' || character == u'\'')
            latex += latex.endsWith(character) ? "{}" + QString(character) : QString(character);
        else
            latex += character.isSpace() && character != QChar::Nbsp ? QChar(u' ') : character;
    }
    return latex;
}

QString styled(const RichText &text, bool protectsCapitals)
{
    static const QRegularExpression capitalised(
        R"((?<![\\\p{L}\p{N}])((?:(?!^)\p{Lu}|[\p{L}\p{N}]+\p{Lu})[\p{L}\p{N}\p{M}]*))");
    QString latex;
    for (const Span &span : text.spans()) {
        QString part = escaped(span.text);
        if (protectsCapitals && !span.keepCase)
            part = latex.isEmpty() ? part.replace(capitalised, R"({\1})")
                                   : (u' ' + part).replace(capitalised, R"({\1})").sliced(1);
        const std::pair<bool, QString> commands[] = {{span.keepCase, {}},
                                                     {span.italic, "\\emph"},
                                                     {span.bold, "\\textbf"},
                                                     {span.code, "\\texttt"},
                                                     {span.superscript, "\\textsuperscript"},
                                                     {span.subscript, "\\textsubscript"}};
        for (const auto &[isOn, command] : commands) {
            if (isOn)
                part = command + u'{' + part + u'}';
        }
        latex += part;
    }
    return latex;
}

/// In braces if BibTeX would split it.
QString namePart(const QString &text)
{
    static const QRegularExpression divider(R"(,|\band\b|=)",
                                            QRegularExpression::CaseInsensitiveOption);
    return text.contains(divider) ? u'{' + escaped(text) + u'}' : escaped(text);
}

} // namespace

QString toLatex(const RichText &text)
{
    return styled(text, false);
}

QString titleToLatex(const RichText &title)
{
    return styled(title, true);
}

QString namesToLatex(const Names &names)
{
    QStringList each;
    for (const PersonName &name : names) {
        if (name.isOthers())
            each.append("others");
        else if (!name.literal.isEmpty() || name.family.isEmpty() || name.given.isEmpty())
            each.append(u'{' + escaped(name.toString()) + u'}');
        else
            each.append(
                joinFilled({joinFilled({namePart(name.particle), namePart(name.family)}, " "),
                            namePart(name.suffix), namePart(name.given)},
                           ", "));
    }
    return each.join(" and ");
}

} // namespace cursus::bibtex
