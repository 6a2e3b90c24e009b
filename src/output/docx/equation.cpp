#include "output/docx/equation.h"

#include "maths/alphabets.h"
#include "output/docx/docx_paragraphs.h"

namespace cursus {
namespace {

constexpr QChar zeroWidthSpace = u'\u200b';
constexpr QChar thinSpace = u'\u2009';
constexpr QChar quarterEmSpace = u'\u2005';

QString equationOf(const maths::Node &node);

QString officeElement(const QString &name, const QString &content)
{
    return "<m:" + name + u'>' + content + "</m:" + name + u'>';
}

QString officeSetting(const QString &name, const QString &value)
{
    return "<m:" + name + " m:val=\"" + xmlEscaped(value) + "\"/>";
}

QString officeRun(const QString &properties, const QString &text)
{
    return officeElement(
        "r", officeElement("rPr", properties)
                 + R"(<w:rPr><w:rFonts w:ascii="Cambria Math" w:hAnsi="Cambria Math"/></w:rPr>)"
                 + R"(<m:t xml:space="preserve">)" + xmlEscaped(text) + "</m:t>");
}

QString normalRun(const QString &text)
{
    return officeRun("<m:nor/>", text);
}

/// LibreOffice reads the signs of an equation as those of its own language for formulas, and shows
/// an error for an operator without operands or a bracket without its partner. It leaves normal
/// text alone, and knows an alphabet only by its characters.
QString equationOfSymbol(const maths::Node &symbol, bool isOperator)
{
    if (isOperator || symbol.alphabet == maths::Alphabet::Italic)
        return officeRun({}, symbol.text);
    const QString character = maths::inAlphabet(symbol.text, symbol.alphabet);
    return character == symbol.text ? normalRun(character)
                                    : officeRun(officeSetting("sty", "p"), character);
}

/// Word draws a dotted box where an argument has nothing in it.
QString officeArgument(const QString &name, const maths::Node &node)
{
    return officeElement(name, node.isEmpty() ? officeRun({}, zeroWidthSpace) : equationOf(node));
}

QString equationOfRow(const QList<maths::Node> &row)
{
    using maths::Spacing;
    const QList<Spacing> spacings = maths::spacingsOf(row);
    QString xml;
    for (qsizetype i = 0; i < row.size(); ++i) {
        const Spacing before = i > 0 ? row[i - 1].spacing : Spacing::Opening;
        const Spacing own = row[i].spacing;
        // Word spaces signs by itself, but not the names of functions.
        const bool followsFactor = before == Spacing::Ordinary || before == Spacing::Closing;
        if ((before == Spacing::Operator && own == Spacing::Ordinary)
            || (followsFactor && own == Spacing::Operator))
            xml += normalRun(thinSpace);
        const bool hasLeftOperand = i > 0 && before != Spacing::Relation;
        const bool isInfix = spacings[i] == Spacing::Binary || own == Spacing::Relation;
        const bool isOperator =
            i + 1 < row.size() && (hasLeftOperand ? isInfix : row[i].text == u'−');
        xml += row[i].type == maths::Node::Type::Symbol ? equationOfSymbol(row[i], isOperator)
                                                        : equationOf(row[i]);
    }
    return xml;
}

QString equationOfScripts(const QList<maths::Node> &parts)
{
    const QString base = officeArgument("e", parts[0]);
    if (parts[2].isEmpty())
        return officeElement("sSub", base + officeArgument("sub", parts[1]));
    if (parts[1].isEmpty())
        return officeElement("sSup", base + officeArgument("sup", parts[2]));
    return officeElement("sSubSup",
                         base + officeArgument("sub", parts[1]) + officeArgument("sup", parts[2]));
}

QString equationOfRoot(const QList<maths::Node> &parts)
{
    const QString degree = parts[1].isEmpty()
                               ? officeElement("radPr", officeSetting("degHide", "1")) + "<m:deg/>"
                               : officeArgument("deg", parts[1]);
    return officeElement("rad", degree + officeArgument("e", parts[0]));
}

QString equationOfAccent(const maths::Node &node)
{
    const QString base = officeArgument("e", node.parts[0]);
    if (node.text == maths::overline || node.text == maths::underline) {
        const QString side = node.text == maths::overline ? QString("top") : QString("bot");
        return officeElement("bar", officeElement("barPr", officeSetting("pos", side)) + base);
    }
    // Unicode's class of the marks that stand above a letter. Any other is written as text.
    constexpr int above = 230;
    if (node.text.front().combiningClass() != above)
        return normalRun(Formula(node).text());
    return officeElement("acc", officeElement("accPr", officeSetting("chr", node.text)) + base);
}

QString betweenFences(const QString &open, const QString &content, const QString &close)
{
    return officeElement(
        "d", officeElement("dPr", officeSetting("begChr", open) + officeSetting("endChr", close))
                 + officeElement("e", content));
}

QString equationOf(const maths::Node &node)
{
    using enum maths::Node::Type;
    const auto both = [&] {
        return officeArgument("num", node.parts[0]) + officeArgument("den", node.parts[1]);
    };
    switch (node.type) {
    case Row:
        return equationOfRow(node.parts);
    case Symbol:
        return equationOfSymbol(node, false);
    case Words:
        return node.isNumber() ? officeRun({}, node.text) : normalRun(node.text);
    case Space:
        if (node.width <= 0)
            return {};
        return normalRun(node.width < 0.25 ? thinSpace : quarterEmSpace);
    case Scripts:
        return equationOfScripts(node.parts);
    case Fraction:
        return officeElement("f", both());
    case Binomial:
        return betweenFences(
            "(", officeElement("f", officeElement("fPr", officeSetting("type", "noBar")) + both()),
            ")");
    case Root:
        return equationOfRoot(node.parts);
    case Accent:
        return equationOfAccent(node);
    case Fenced:
        if (node.parts[0].text.size() > 1 || node.parts[2].text.size() > 1)
            return equationOfRow(node.parts);
        return betweenFences(node.parts[0].text, equationOf(node.parts[1]), node.parts[2].text);
    }
    return {};
}

} // namespace

QString toWordEquation(const Formula &formula)
{
    return officeElement("oMath", equationOf(formula.tree()));
}

} // namespace cursus
