#include "maths/mathml_reader.h"

#include "maths/symbols.h"
#include "maths/tex_writing.h"

#include <QRegularExpression>

#include <algorithm>

namespace cursus::maths {
namespace {

QString texOfElement(const Tree &element);

QString braced(const QString &tex)
{
    return u'{' + tex.trimmed() + (tex.endsWith("\\ ") ? QString(" }") : QString("}"));
}

QString textIn(const Tree &element)
{
    QString text = element.text;
    for (const Tree &child : element.children) {
        if (!child.isAttribute)
            text += textIn(child);
    }
    return text;
}

/// Without the white space that only lays out the XML.
QList<Tree> partsOf(const Tree &element)
{
    QList<Tree> parts = element.children;
    parts.removeIf([](const Tree &child) {
        return child.isAttribute || (child.name.isEmpty() && child.text.trimmed().isEmpty());
    });
    return parts;
}

QString texOfAll(const QList<Tree> &parts, const QString &separator = {})
{
    QStringList each;
    for (const Tree &part : parts)
        each.append(texOfElement(part));
    return each.join(separator);
}

QString texOfToken(const Tree &token)
{
    static const QRegularExpression word("^[A-Za-z][A-Za-z0-9]+$");
    const QString text = token.name == "mtext" ? textIn(token) : textIn(token).simplified();
    if (isFunctionName(text))
        return u'\\' + text + u' ';
    const QString tex = texOfCharacters(text);
    const bool hasLetter = std::ranges::any_of(text, [](QChar c) { return c.isLetter(); });
    QString variant = token.attribute("mathvariant");
    if (variant.isEmpty() && (text.contains(word) || (token.name == "mtext" && hasLetter)))
        variant = "normal";
    if (token.name == "mtext" && variant == "normal")
        return inVariant(QString(tex).replace(u'-', "\\text{-}"), variant);
    if (token.name == "mtext" && text == u'-')
        return "\\text{-}";
    return hasLetter ? inVariant(tex, variant) : tex;
}

QString texOfScript(QChar place, const Tree &script)
{
    const QString tex = texOfElement(script);
    if (place == u'^' && !tex.isEmpty() && tex.count(u'\'') == tex.size())
        return tex;
    return tex.isEmpty() ? QString() : place + braced(tex);
}

QString texOfBase(const Tree &base)
{
    const QString tex = texOfElement(base);
    const bool isToken = base.name == "mi" || base.name == "mo" || base.name == "mn";
    return isToken && !tex.isEmpty() ? tex : braced(tex);
}

/// Null unless the sign is one that publishers put over a letter as an accent.
QString accentCommandFor(const QString &sign)
{
    static constexpr std::pair<QStringView, QStringView> accents[] = {
        {u"¯‾_―−-\u0304\u0305", u"\\overline"},
        {u"^ˆ\u0302", u"\\hat"},
        {u"~˜∼\u0303", u"\\tilde"},
        {u"→\u20d7", u"\\vec"},
        {u".˙\u0307", u"\\dot"},
        {u"¨\u0308", u"\\ddot"},
        {u"ˇ\u030c", u"\\check"},
        {u"˘\u0306", u"\\breve"},
        {u"´\u0301", u"\\acute"},
        {u"`\u0300", u"\\grave"},
        {u"˚\u030a", u"\\mathring"}};
    for (const auto &[signs, command] : accents) {
        if (sign.size() == 1 && signs.contains(sign))
            return command.toString();
    }
    return {};
}

QString texOfScripted(const QString &name, const QList<Tree> &parts)
{
    const Tree base = parts.value(0);
    const QString accent = accentCommandFor(textIn(parts.value(1)).trimmed());
    if (name == "mover" && !accent.isNull())
        return accent + braced(texOfElement(base));
    if (name == "munder" && accent == "\\overline")
        return "\\underline" + braced(texOfElement(base));
    const bool isRaised = name == "msup" || name == "mover";
    return texOfBase(base) + texOfScript(isRaised ? u'^' : u'_', parts.value(1))
           + texOfScript(u'^', parts.value(2));
}

/// After the base come pairs of a subscript and a superscript, and after `mprescripts` those that
/// stand before it.
QString texOfMultiscripts(const QList<Tree> &parts)
{
    QString before;
    QString after;
    QString *side = &after;
    for (qsizetype i = 1; i < parts.size(); i += 2) {
        if (parts[i].name == "mprescripts") {
            side = &before;
            ++i;
        }
        const QString pair =
            texOfScript(u'_', parts.value(i)) + texOfScript(u'^', parts.value(i + 1));
        // Only the first pair after the base can hang on the base itself.
        const bool needsEmptyBase = side == &before || !side->isEmpty();
        if (needsEmptyBase && !pair.isEmpty())
            *side += "{}";
        *side += pair;
    }
    return before + texOfBase(parts.value(0)) + after;
}

QString texOfFenced(const Tree &element, const QList<Tree> &parts)
{
    const QHash<QString, QString> attributes = element.attributes();
    const auto fence = [&](const QString &side, const QString &usual) {
        const QString sign = attributes.value(side, usual).trimmed();
        return sign.isEmpty() ? QString(".") : texOfCharacters(sign);
    };
    const QString separator = attributes.value("separators", ",").trimmed().left(1);
    return "\\left" + fence("open", "(") + texOfAll(parts, texOfCharacters(separator)) + "\\right"
           + fence("close", ")");
}

QString texOfElement(const Tree &element)
{
    static const QStringList tokens{"", "mi", "mn", "mo", "mtext", "ms"};
    static const QStringList scripted{"msub", "msup", "msubsup", "munder", "mover", "munderover"};
    static const QStringList unprinted{"annotation", "annotation-xml", "mphantom"};
    const QString &name = element.name;
    const QList<Tree> parts = partsOf(element);
    const auto argument = [&](qsizetype index) { return braced(texOfElement(parts.value(index))); };
    if (tokens.contains(name))
        return texOfToken(element);
    if (scripted.contains(name))
        return texOfScripted(name, parts);
    if (unprinted.contains(name))
        return {};
    if (name == "mspace")
        return element.attribute("width").startsWith(u'-') ? QString() : QString("\\,");
    if (name == "mfrac")
        return "\\frac" + argument(0) + argument(1);
    if (name == "msqrt")
        return "\\sqrt" + braced(texOfAll(parts));
    if (name == "mroot")
        return "\\sqrt[" + argument(1) + u']' + argument(0);
    if (name == "mmultiscripts")
        return texOfMultiscripts(parts);
    if (name == "mfenced")
        return texOfFenced(element, parts);
    if (name == "mtable" || name == "mtr")
        return texOfAll(parts, name == "mtable" ? QString(";") : QString("\\ "));
    return inVariant(texOfAll(parts), element.attribute("mathvariant"));
}

} // namespace

QString texOfMathml(const Tree &math)
{
    return texOfElement(math);
}

} // namespace cursus::maths
