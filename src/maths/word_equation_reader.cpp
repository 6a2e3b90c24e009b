#include "maths/word_equation_reader.h"

#include "maths/symbols.h"
#include "maths/tex_writing.h"

#include <algorithm>

namespace cursus::maths {
namespace {

QString texOfOfficeElement(const Tree &element);

QString texOfChildren(const Tree &element)
{
    QString tex;
    for (const Tree &child : element.children)
        tex += texOfOfficeElement(child);
    return tex;
}

/// From an element's properties, such as `chr` in `accPr`.
QString settingOf(const Tree &element, const char *name, const QString &usual = {})
{
    const Tree &properties = element[element.name + "Pr"];
    return properties.has(name) ? properties[name]["val"].text : usual;
}

QString texOfRun(const Tree &run)
{
    const QString text = run["t"].text;
    if (isFunctionName(text))
        return u'\\' + text + u' ';
    const QString style = settingOf(run, "sty");
    const auto isLatin = [](QChar c) { return c.script() == QChar::Script_Latin; };
    QString variant = settingOf(run, "scr", "roman");
    if (variant == "roman" && style.startsWith(u'b'))
        variant = style == u'b' ? QString("bold") : QString("bold-italic");
    else if (variant == "roman" && (style == u'p' || run["rPr"].has("nor"))
             && std::ranges::any_of(text, isLatin))
        variant = "normal";
    return inVariant(texOfCharacters(text), variant);
}

/// Null unless the element is an accent that TeX has a command for.
const Symbol *accentOf(const Tree &element)
{
    constexpr QChar circumflex(0x302);
    return element.name == "acc" ? symbolOf(settingOf(element, "chr", circumflex)) : nullptr;
}

QString texOfDelimited(const Tree &element)
{
    const auto fence = [&](const char *side, const QString &usual) {
        const QString sign = settingOf(element, side, usual);
        return sign.isEmpty() ? QString(".") : texOfCharacters(sign);
    };
    QStringList parts;
    for (const Tree &part : element.all("e"))
        parts.append(texOfChildren(part));
    return "\\left" + fence("begChr", "(")
           + parts.join(texOfCharacters(settingOf(element, "sepChr", "|"))) + "\\right"
           + fence("endChr", ")");
}

QString texOfOfficeElement(const Tree &element)
{
    const QString &name = element.name;
    const auto group = [&](const char *part) { return u'{' + texOfChildren(element[part]) + u'}'; };
    const auto script = [&](QChar place, const char *part) {
        const QString tex = group(part);
        return tex == "{}" ? QString() : place + tex;
    };
    const auto scripts = [&] { return script(u'_', "sub") + script(u'^', "sup"); };
    if (element.isAttribute || name.endsWith("Pr") || name == "del")
        return {};
    if (name == "r")
        return texOfRun(element);
    if (name == "sSub" || name == "sSup" || name == "sSubSup")
        return group("e") + scripts();
    if (name == "sPre")
        return "{}" + scripts() + group("e");
    if (name == "limLow" || name == "limUpp")
        return group("e") + script(name == "limLow" ? u'_' : u'^', "lim");
    if (name == "nary")
        return texOfCharacters(settingOf(element, "chr", "∫")) + scripts() + group("e");
    if (name == "f" && settingOf(element, "type") == "noBar")
        return group("num") + u',' + group("den");
    if (name == "f")
        return "\\frac" + group("num") + group("den");
    if (name == "rad") {
        const QString degree = group("deg");
        return (degree == "{}" ? QString("\\sqrt") : "\\sqrt[" + degree + u']') + group("e");
    }
    if (name == "bar")
        return (settingOf(element, "pos") == "top" ? QString("\\overline") : QString("\\underline"))
               + group("e");
    if (const Symbol *accent = accentOf(element))
        return u'\\' + accent->command + group("e");
    if (name == "d" && settingOf(element["e"]["f"], "type") == "noBar") {
        const Tree &stack = element["e"]["f"];
        return "\\binom{" + texOfChildren(stack["num"]) + "}{" + texOfChildren(stack["den"]) + u'}';
    }
    return name == "d" ? texOfDelimited(element) : texOfChildren(element);
}

} // namespace

QString texOfWordEquation(const Tree &equation)
{
    return texOfChildren(equation);
}

} // namespace cursus::maths
