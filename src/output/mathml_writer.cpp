#include "output/mathml_writer.h"

#include "maths/alphabets.h"

#include <QHash>

namespace cursus {
namespace {

QString mathmlOf(const maths::Node &node);

/// `open` may carry attributes.
QString mathmlElement(const QString &open, const QString &content)
{
    return u'<' + open + u'>' + content + "</" + open.section(u' ', 0, 0) + u'>';
}

/// MathML Core has no attribute for an alphabet, so each letter is the character of its own.
QString mathmlOfSymbol(const maths::Node &node, maths::Spacing spacing)
{
    using maths::Alphabet;
    const bool isUsual = node.alphabet == Alphabet::Italic || node.alphabet == Alphabet::Upright;
    const QString text =
        (isUsual ? node.text : maths::inAlphabet(node.text, node.alphabet)).toHtmlEscaped();
    if (node.text.front().isLetterOrNumber() && spacing == maths::Spacing::Ordinary)
        return mathmlElement(
            node.alphabet == Alphabet::Upright ? QString(R"(mi mathvariant="normal")") : "mi",
            text);
    // The style sheet spaces these, because MathML's own spaces would stay in scripts.
    static const QHash<maths::Spacing, QString> classes{
        {maths::Spacing::Binary, R"( class="sign")"},
        {maths::Spacing::Relation, R"( class="relation")"}};
    const bool hasOwnSpaces =
        spacing == maths::Spacing::Operator || spacing == maths::Spacing::Punctuation;
    if (hasOwnSpaces)
        return mathmlElement(R"(mo stretchy="false")", text);
    return mathmlElement(R"(mo stretchy="false" lspace="0" rspace="0")" + classes.value(spacing),
                         text);
}

QString mathmlOfWords(const maths::Node &node)
{
    static const QHash<maths::Alphabet, QString> styled{
        {maths::Alphabet::Italic, R"(mtext style="font-style: italic")"},
        {maths::Alphabet::Bold, R"(mtext style="font-weight: bold")"}};
    const QString text = node.text.toHtmlEscaped();
    if (node.spacing == maths::Spacing::Operator)
        return mathmlElement(R"(mo lspace="0" rspace="0")", text);
    return mathmlElement(node.isNumber() ? QString("mn") : styled.value(node.alphabet, "mtext"),
                         text);
}

QString mathmlSpace(double width)
{
    return mathmlElement(QString(R"(mspace width="%1em")").arg(std::max(width, 0.0), 0, 'f', 2),
                         {});
}

QString mathmlOfRow(const QList<maths::Node> &row)
{
    using maths::Spacing;
    const QList<Spacing> spacings = maths::spacingsOf(row);
    const auto isFunction = [&](qsizetype i) {
        const maths::Node &name =
            row[i].type == maths::Node::Type::Scripts ? row[i].parts[0] : row[i];
        return spacings[i] == Spacing::Operator && name.type == maths::Node::Type::Words;
    };
    QString content;
    for (qsizetype i = 0; i < row.size(); ++i) {
        const bool followsFunction = i > 0 && isFunction(i - 1) && spacings[i] == Spacing::Ordinary;
        const bool followsFactor =
            i > 0 && (spacings[i - 1] == Spacing::Ordinary || spacings[i - 1] == Spacing::Closing);
        if (followsFunction || (followsFactor && isFunction(i)))
            content += mathmlSpace(1.0 / 6);
        content += row[i].type == maths::Node::Type::Symbol ? mathmlOfSymbol(row[i], spacings[i])
                                                            : mathmlOf(row[i]);
    }
    return mathmlElement("mrow", content);
}

QString mathmlOfScripts(const QList<maths::Node> &parts)
{
    if (parts[2].isEmpty())
        return mathmlElement("msub", mathmlOf(parts[0]) + mathmlOf(parts[1]));
    if (parts[1].isEmpty())
        return mathmlElement("msup", mathmlOf(parts[0]) + mathmlOf(parts[2]));
    return mathmlElement("msubsup", mathmlOf(parts[0]) + mathmlOf(parts[1]) + mathmlOf(parts[2]));
}

QString mathmlOfAccent(const maths::Node &node)
{
    // Browsers centre an accent only if it is a character with a width.
    static constexpr QStringView marks =
        u"\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030c";
    static constexpr QStringView signs = u"`´ˆ˜¯˘˙¨˚ˇ";
    const QString base = mathmlOf(node.parts[0]);
    if (node.text == maths::overline)
        return mathmlElement(R"(mrow style="border-top: .05em solid; padding-top: .1em")", base);
    if (node.text == maths::underline)
        return mathmlElement(R"(mrow style="border-bottom: .05em solid; padding-bottom: .1em")",
                             base);
    constexpr QChar arrowAbove = u'\u20d7';
    if (node.text == arrowAbove)
        return mathmlElement(
            R"(mover accent="true")",
            base + mathmlElement(R"(mo stretchy="false" style="font-size: 70%")", "→"));
    if (const qsizetype index = marks.indexOf(node.text); index >= 0)
        return mathmlElement(R"(mover accent="true")", base + mathmlElement("mo", signs[index]));
    return mathmlElement("mtext", Formula(node).text().toHtmlEscaped());
}

QString mathmlOfFence(const maths::Node &fence)
{
    return fence.type == maths::Node::Type::Symbol ? mathmlElement("mo", fence.text.toHtmlEscaped())
                                                   : mathmlOf(fence);
}

QString mathmlOf(const maths::Node &node)
{
    using enum maths::Node::Type;
    const auto both = [&] { return mathmlOf(node.parts[0]) + mathmlOf(node.parts[1]); };
    switch (node.type) {
    case Row:
        return mathmlOfRow(node.parts);
    case Symbol:
        return mathmlOfSymbol(node, node.spacing);
    case Words:
        return mathmlOfWords(node);
    case Space:
        return mathmlSpace(node.width);
    case Scripts:
        return mathmlOfScripts(node.parts);
    case Fraction:
        return mathmlElement("mfrac", both());
    case Binomial:
        return mathmlElement("mrow", "<mo>(</mo>"
                                         + mathmlElement(R"(mfrac linethickness="0")", both())
                                         + "<mo>)</mo>");
    case Root:
        return node.parts[1].isEmpty() ? mathmlElement("msqrt", mathmlOf(node.parts[0]))
                                       : mathmlElement("mroot", both());
    case Accent:
        return mathmlOfAccent(node);
    case Fenced:
        return mathmlElement("mrow", mathmlOfFence(node.parts[0]) + mathmlOf(node.parts[1])
                                         + mathmlOfFence(node.parts[2]));
    }
    return {};
}

} // namespace

QString toMathml(const Formula &formula)
{
    const maths::Node &tree = formula.tree();
    return mathmlElement(
        "math alttext=\"" + formula.text().toHtmlEscaped() + u'"',
        mathmlOfRow(tree.type == maths::Node::Type::Row ? tree.parts : QList{tree}));
}

} // namespace cursus
