#include "maths/portable_tex.h"

#include "maths/node.h"
#include "maths/symbols.h"

#include <QRegularExpression>

namespace cursus::maths {
namespace {

bool isBuiltInSign(const QString &command)
{
    const Symbol *symbol = symbolNamed(command);
    return symbol && symbol->isBuiltIn && symbol->use == Symbol::Use::Maths;
}

QString texOfSigns(const QString &text)
{
    static const QHash<QString, QString> special{{"\\", "\\backslash "},
                                                 {"^", "\\text{\\textasciicircum}"},
                                                 {"~", "\\sim "},
                                                 {" ", "\\ "},
                                                 {"−", "-"},
                                                 {"′", "{}^{\\prime}"},
                                                 {"°", "{}^{\\circ}"},
                                                 {"'", "{}^{\\prime}"},
                                                 {"∗", "*"}};
    QString tex;
    for (const char32_t code : text.toUcs4()) {
        const QString character = QString::fromUcs4(&code, 1);
        const Symbol *symbol = code < 0x80 ? nullptr : symbolOf(character);
        if (special.contains(character))
            tex += special.value(character);
        else if (QStringView(u"{}#$%&_").contains(character))
            tex += u'\\' + character;
        else if (symbol && isBuiltInSign(symbol->command))
            tex += u'\\' + symbol->command + u' ';
        else if (QChar::isPrint(code))
            tex += code < 0x80 ? character : QString("\\text{" + character + u'}');
    }
    return tex;
}

QString inAlphabet(const Node &node)
{
    // In the order of Alphabet.
    static const QStringList commands{"mathrm",   "mathit", "mathbf", "boldsymbol", "mathcal",
                                      "mathfrak", "mathbb", "mathsf", "mathtt"};
    const QString tex = texOfSigns(node.text);
    const bool isUsual = node.type == Node::Type::Symbol
                             ? node.alphabet <= Alphabet::Italic
                             : node.isNumber() && node.alphabet == Alphabet::Upright;
    if (isUsual)
        return tex;
    const bool isName = node.type == Node::Type::Words && node.spacing == Spacing::Operator;
    return u'\\' + (isName ? QString("operatorname") : commands.at(int(node.alphabet))) + u'{' + tex
           + u'}';
}

QString commandForMark(const QString &mark)
{
    static const QHash<char16_t, QString> commands{
        {0x300, "grave"}, {0x301, "acute"},    {0x302, "hat"},   {0x303, "tilde"},
        {0x304, "bar"},   {0x305, "overline"}, {0x306, "breve"}, {0x307, "dot"},
        {0x308, "ddot"},  {0x30a, "mathring"}, {0x30c, "check"}, {0x332, "underline"},
        {0x338, "not"},   {0x20d7, "vec"}};
    return u'\\' + commands.value(mark.front().unicode(), "bar");
}

QString texOfNode(const Node &node)
{
    using enum Node::Type;
    constexpr int muPerEm = 18;
    QStringList parts;
    for (const Node &part : node.parts)
        parts.append(texOfNode(part));
    const auto group = [&](qsizetype i) -> QString { return u'{' + parts.value(i) + u'}'; };
    const auto script = [&](QChar sign, qsizetype i) {
        return parts[i].isEmpty() ? QString() : QString(sign + group(i));
    };
    switch (node.type) {
    case Node::Type::Symbol:
    case Words:
        return inAlphabet(node);
    case Space:
        return QString("\\mkern%1mu ")
            .arg(std::clamp(node.width, -10.0, 10.0) * muPerEm, 0, 'f', 0);
    case Scripts:
        return group(0) + script(u'_', 1) + script(u'^', 2);
    case Fraction:
        return "\\frac" + group(0) + group(1);
    case Binomial:
        return "\\binom" + group(0) + group(1);
    case Root:
        return "\\sqrt" + (parts[1].isEmpty() ? QString() : QString(u'[' + group(1) + u']'))
               + group(0);
    case Accent:
        return commandForMark(node.text) + group(0);
    case Row:
    case Fenced:
        break;
    }
    return parts.join(QString());
}

} // namespace

bool isPortable(const Formula &formula)
{
    static const QStringList constructs =
        QString("frac tfrac dfrac binom sqrt mathrm mathbf mathit mathcal mathbb mathfrak mathsf "
                "mathtt boldsymbol operatorname hat bar tilde vec dot ddot overline quad qquad , ; "
                ": ! { } | % & # $ _")
            .split(u' ');
    static const QRegularExpression command(R"(\\([A-Za-z]+|.?))");
    static const QRegularExpression doubtful(
        // Characters beyond ASCII, and signs that TeX reads in ways of its own.
        R"([^ -~]|(?<!\\)[$#%&]|\^\^)"
        // A prime that may be a second superscript.
        R"(|'.*['^]|\^.*')"
        // A command as a script, where it would need braces around it.
        R"(|(?<!\\)[_^] *\\(?!math|[A-Za-z]+\b(?! *\{)))"
        // A command whose argument is not in braces.
        R"(|\\(?:[dt]?frac|binom|sqrt|math[a-z]+|boldsymbol|operatorname)"
        R"(|hat|bar|tilde|vec|d?dot|overline)\b(?! *\{))");
    const QString source = formula.source();
    if (!formula.isWellFormed() || source.contains(doubtful))
        return false;
    for (const QRegularExpressionMatch &match : command.globalMatch(source)) {
        const QString name = match.captured(1);
        if (!constructs.contains(name) && name != u' ' && !isBuiltInSign(name)
            && !isFunctionName(name))
            return false;
    }
    return true;
}

QString portableTexOf(const Formula &formula)
{
    return texOfNode(formula.tree());
}

} // namespace cursus::maths
