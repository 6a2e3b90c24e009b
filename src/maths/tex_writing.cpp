#include "maths/tex_writing.h"

#include "maths/alphabets.h"
#include "maths/symbols.h"

#include <QHash>

namespace cursus::maths {
namespace {

QString texOfCharacter(const QString &character)
{
    using enum Alphabet;
    static const QHash<QString, QString> special{
        {"−", "-"},           {"′", "'"},        {"″", "''"},
        {"°", "{}^{\\circ}"}, {"µ", "\\mu "},    {" ", "\\ "},
        {"~", "\\sim "},      {"^", "\\wedge "}, {"\\", "\\backslash "},
        {"‖", "\\|"},         {"·", "\\cdot "},  {"–", "\\text{--}"}};
    static const QHash<Alphabet, QString> alphabets{
        {Bold, "\\mathbf"},      {BoldItalic, "\\boldsymbol"}, {Script, "\\mathcal"},
        {Fraktur, "\\mathfrak"}, {DoubleStruck, "\\mathbb"},   {SansSerif, "\\mathsf"},
        {Monospace, "\\mathtt"}};
    if (special.contains(character))
        return special.value(character);
    if (QStringView(u"{}#$%&_").contains(character))
        return u'\\' + character;
    if (character.front().isSpace())
        return "\\,";
    // MathML has invisible signs for multiplying and for applying a function.
    if (character.front().category() == QChar::Other_Format)
        return {};
    if (character.front().unicode() < 0x80)
        return character;
    if (const auto [letter, alphabet] = splitAlphabet(character); letter != character) {
        const QString tex = texOfCharacter(letter);
        return alphabet == Italic ? tex : alphabets.value(alphabet) + u'{' + tex + u'}';
    }
    const Symbol *symbol = symbolOf(character);
    return symbol && symbol->use == Symbol::Use::Maths ? u'\\' + symbol->command + u' ' : character;
}

} // namespace

QString texOfCharacters(const QString &text)
{
    QString tex;
    for (const char32_t code : text.toUcs4())
        tex += texOfCharacter(QString::fromUcs4(&code, 1));
    return tex;
}

QString inVariant(const QString &tex, const QString &variant)
{
    static const QHash<QString, QString> commands{
        {"normal", "\\mathrm"},          {"bold", "\\mathbf"},
        {"bold-italic", "\\boldsymbol"}, {"script", "\\mathcal"},
        {"bold-script", "\\mathcal"},    {"fraktur", "\\mathfrak"},
        {"double-struck", "\\mathbb"},   {"sans-serif", "\\mathsf"},
        {"monospace", "\\mathtt"}};
    return commands.contains(variant) && !tex.isEmpty()
               ? commands.value(variant) + u'{' + tex + u'}'
               : tex;
}

} // namespace cursus::maths
