#include "formats/bibtex/latex_writer.h"

#include "base/plain_text.h"
#include "formats/bibtex/latex_fallbacks.h"
#include "maths/tex_writing.h"

#include <QHash>
#include <QRegularExpression>

namespace cursus::bibtex {

namespace {

QString escaped(const QString &text)
{
    // The "{}" after \textless keeps a typed "<i>" from being read back as an exporter's tag.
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

/// A formula is passed on as TeX only if all its commands are known. Any other could stop the
/// user's LaTeX, or run a command in it.
QString formulaToLatex(const Formula &formula)
{
    static const QRegularExpression bareSign(R"((?<!\\)[$#%&])");
    if (!formula.isWellFormed() || !formula.unknownCommands().isEmpty()
        || formula.source().contains(bareSign))
        return u'{' + escaped(formula.text()) + u'}';
    QString source;
    for (const char32_t code : formula.source().toUcs4()) {
        const QString character = QString::fromUcs4(&code, 1);
        const QString tex = code < 0x80 ? character : maths::texOfCharacters(character);
        source += code >= 0x80 && tex == character ? "\\mbox{" + character + u'}' : tex;
    }
    // BibTeX counts these as braces.
    return "{$" + source.replace("\\{", "\\lbrace ").replace("\\}", "\\rbrace ") + "$}";
}

QString styled(const RichText &text, bool protectsCapitals)
{
    static const QRegularExpression capitalised(
        R"((?<![\\\p{L}\p{N}])((?:(?!^)\p{Lu}|[\p{L}\p{N}]+\p{Lu})[\p{L}\p{N}\p{M}]*))");
    QString latex;
    for (const Span &span : text.spans()) {
        QString part = span.isFormula() ? formulaToLatex(span.formula) : escaped(span.text);
        // Only the title's first word keeps its capital by itself. The space keeps the first word
        // of a later span from counting as that.
        if (protectsCapitals && !span.keepCase && !span.isFormula())
            part = latex.isEmpty() ? part.replace(capitalised, R"({\1})")
                                   : (u' ' + part).replace(capitalised, R"({\1})").sliced(1);
        const std::pair<bool, QString> commands[] = {{span.keepCase, {}},
                                                     {span.italic, "\\emph"},
                                                     {span.bold, "\\textbf"},
                                                     {span.code, "\\texttt"},
                                                     {span.smallCaps, "\\textsc"},
                                                     {span.underline, "\\underline"},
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

/// BibTeX cuts initials and labels from the start of a name's words byte by byte, but takes a
/// command in braces whole. A label stands in square brackets.
QString withLettersWhole(const QString &text)
{
    constexpr int longestLabel = 3;
    QString latex;
    int lettersBefore = 0;
    for (const char32_t code : text.normalized(QString::NormalizationForm_C).toUcs4()) {
        const QString character = QString::fromUcs4(&code, 1);
        const QString command = code < 0x80 ? escaped(character) : asciiLatexFor(character);
        if (command.startsWith(u'\\'))
            latex += u'{' + command + u'}';
        else if ((code >= 0x80 || code == u']') && lettersBefore < longestLabel)
            latex += "{\\relax " + character + u'}';
        else
            latex += command.isNull() ? character : command;
        lettersBefore = QStringView(u" -.").contains(character) ? 0 : lettersBefore + 1;
    }
    return latex.replace("--", "-{}-").replace("''", "'{}'");
}

/// One word to BibTeX. Inside further braces it would not take a command whole, so a name that
/// begins with one has them around its spaces instead.
QString groupName(const QString &text)
{
    if (withLettersWhole(text.left(3)) == text.left(3))
        return u'{' + escaped(text) + u'}';
    static const QRegularExpression divider(R"(((?<!\\relax) |(?<!\\)[,;=]))");
    return withLettersWhole(text).replace(divider, R"({\1})");
}

/// In braces if BibTeX would split it.
QString namePart(const QString &text)
{
    static const QRegularExpression divider(R"([,;=]|\band\b)",
                                            QRegularExpression::CaseInsensitiveOption);
    return text.contains(divider) ? groupName(text) : withLettersWhole(text);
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
            each.append(groupName(name.toString()));
        else
            each.append(
                joinFilled({joinFilled({namePart(name.particle), namePart(name.family)}, " "),
                            namePart(name.suffix), namePart(name.given)},
                           ", "));
    }
    return each.join(" and ");
}

} // namespace cursus::bibtex
