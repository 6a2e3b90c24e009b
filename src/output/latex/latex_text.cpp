#include "output/latex/latex_text.h"

#include "maths/portable_tex.h"
#include "output/without_controls.h"

#include <QRegularExpression>

namespace cursus {
namespace {

QString escapedForLatex(const QString &text)
{
    static const QHash<QChar, QString> commands{{u'\\', "\\textbackslash{}"},
                                                {u'~', "\\textasciitilde{}"},
                                                {u'^', "\\textasciicircum{}"},
                                                {u'`', "\\textasciigrave{}"},
                                                {u'\'', "\\textquotesingle{}"},
                                                {u'"', "\\textquotedbl{}"},
                                                {u'\n', "\\leavevmode\\newline{}"},
                                                {QChar::Nbsp, "~"},
                                                {QChar(0x202f), "\\,"},
                                                {QChar::SoftHyphen, "\\-"},
                                                {QChar(0x200b), ""},
                                                {QChar(0x2060), ""},
                                                {QChar(0x2010), "-"},
                                                {QChar(0x2011), "-"}};
    QString latex;
    for (const QChar character : withoutControls(text).normalized(QString::NormalizationForm_C)) {
        // The fonts join two of these into another sign.
        const bool wouldJoin =
            (QStringView(u"-,<>‘’").contains(character) && latex.endsWith(character))
            || (character == u'-' && latex.endsWith(u'–'))
            || (character == u'‘' && (latex.endsWith(u'!') || latex.endsWith(u'?')));
        if (wouldJoin)
            latex += "\\/";
        if (QStringView(u"{}&%$#_").contains(character))
            latex += QString(u'\\') + character;
        else
            latex += commands.value(character, character.isSpace() ? QChar(u' ') : character);
    }
    return latex;
}

/// A source that needs a package, or that could do harm, is kept beside the TeX that is set.
QString latexOfFormula(const Formula &formula)
{
    static const QRegularExpression unsafe(R"([^ -~]|(?<!\\)[#%]|\\\\|\^\^|\\$)");
    const QString source = formula.source();
    if (maths::isPortable(formula))
        return u'$' + source + u'$';
    const QString portable = "{}" + maths::portableTexOf(formula);
    if (!formula.isWellFormed() || !formula.unknownCommands().isEmpty() || source.contains(unsafe))
        return u'$' + portable + u'$';
    return "\\CvFormula{" + source + "}{" + portable + u'}';
}

/// The address is percent-encoded, and so has no braces, backslashes or spaces.
QString latexOfAddress(QString address)
{
    static const QRegularExpression sign("([%#&])");
    return address.replace(sign, R"(\\1)");
}

QString beginOrEnd(const QString &which, const Block &block)
{
    return u'\\' + which + (block.isNumbered ? QString("{enumerate}\n") : QString("{itemize}\n"));
}

/// The items from `i` on that are as deep as the first and of its kind, with those under them.
QString latexListFrom(const LongText &text, qsizetype &i)
{
    const Block &first = text[i];
    QString items;
    while (i < text.size() && text[i].level == first.level
           && text[i].isNumbered == first.isNumbered) {
        items += "\\item " + latexOf(text[i].text) + u'\n';
        ++i;
        while (i < text.size() && text[i].level > first.level)
            items += latexListFrom(text, i);
    }
    return beginOrEnd("begin", first) + items + beginOrEnd("end", first);
}

} // namespace

QString latexOf(const RichText &text)
{
    QString latex;
    for (const Span &span : text.spans()) {
        QString piece =
            span.isFormula() ? latexOfFormula(span.formula) : escapedForLatex(span.text);
        // A long address must be able to break.
        if (!span.link.isEmpty() && !span.isFormula() && !span.text.contains(u' '))
            piece.replace(u'/', "\\slash{}");
        const std::pair<bool, QString> commands[] = {
            {span.code, "texttt"},
            {span.subscript, "textsubscript"},
            {span.superscript, "textsuperscript"},
            {span.smallCaps, "textsc"},
            {span.underline, "underline"},
            {span.italic, "textit"},
            {span.bold, "textbf"},
            {!span.link.isEmpty(), "href{" + latexOfAddress(span.link) + u'}'}};
        for (const auto &[applies, command] : commands) {
            if (applies)
                piece = u'\\' + command + u'{' + piece + u'}';
        }
        latex += piece;
    }
    // The command before it would take these for its option or its star.
    latex = latex.trimmed();
    return latex.startsWith(u'[') || latex.startsWith(u'*') ? "{}" + latex : latex;
}

QString latexOf(const LongText &text)
{
    QString latex;
    for (qsizetype i = 0; i < text.size();) {
        if (text[i].isBullet()) {
            latex += latexListFrom(text, i);
        } else {
            latex += "\\CvText{" + latexOf(text[i].text) + "}\n";
            ++i;
        }
    }
    return latex;
}

} // namespace cursus
