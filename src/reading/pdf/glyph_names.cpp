#include "reading/pdf/glyph_names.h"

#include "formats/bibtex/latex_symbols.h"

#include <QHash>
#include <QStringList>

namespace cursus::reading {
namespace {

/// Besides these, a name is a letter with one of the accents below, or the same as in TeX.
QString namedSign(const QString &name)
{
    static const QHash<QString, QString> signs = [] {
        QHash<QString, QString> table{{"space", " "}, {"bar", "|"},  {"nbspace", " "},
                                      {"ff", "ff"},   {"fi", "fi"},  {"fl", "fl"},
                                      {"ffi", "ffi"}, {"ffl", "ffl"}};
        const QString pairs =
            "!exclam \"quotedbl #numbersign $dollar %percent &ampersand 'quotesingle (parenleft "
            ")parenright *asterisk +plus ,comma -hyphen .period /slash 0zero 1one 2two 3three "
            "4four "
            "5five 6six 7seven 8eight 9nine :colon ;semicolon <less =equal >greater ?question @at "
            "[bracketleft ]bracketright `grave ´acute ˆcircumflex ˜tilde ¯macron ˘breve ˙dotaccent "
            "¨dieresis ˚ring ˝hungarumlaut ˇcaron ¸cedilla ˛ogonek ßgermandbls ıdotlessi øoslash "
            "ØOslash łlslash ŁLslash đdcroat ĐDcroat ðeth ÐEth þthorn ÞThorn €Euro ¥yen ¢cent "
            "‚quotesinglbase ‹guilsinglleft ›guilsinglright ¶paragraph ±plusminus ×multiply "
            "÷divide *asteriskmath ◦openbullet ∼similar ≤lessequal ≥greaterequal →arrowright "
            "-sfthyphen -hyphenchar /fraction ½onehalf ¹onesuperior ²twosuperior ³threesuperior";
        for (const QString &pair : pairs.split(u' '))
            table.insert(pair.mid(1), pair.left(1));
        return table;
    }();
    return signs.value(name);
}

QString accentedLetter(const QString &name)
{
    static const QHash<QString, char16_t> accents{
        {"grave", 0x300},   {"acute", 0x301},        {"circumflex", 0x302}, {"tilde", 0x303},
        {"macron", 0x304},  {"breve", 0x306},        {"dotaccent", 0x307},  {"dieresis", 0x308},
        {"ring", 0x30a},    {"hungarumlaut", 0x30b}, {"caron", 0x30c},      {"commaaccent", 0x326},
        {"cedilla", 0x327}, {"ogonek", 0x328}};
    const char16_t accent = accents.value(name.mid(1));
    if (accent == 0)
        return {};
    return QString(name.left(1) + QChar(accent)).normalized(QString::NormalizationForm_C);
}

QString textOfComponent(QString name)
{
    for (const QString &suffix : QStringList{"oldstyle", "small"}) {
        if (name.size() > suffix.size() && name.endsWith(suffix))
            name = name.chopped(suffix.size()).toLower();
    }
    if (name.size() == 1)
        return name;
    for (const QString &text : {namedSign(name), accentedLetter(name), bibtex::symbolFor(name),
                                bibtex::symbolFor("text" + name)}) {
        if (!text.isEmpty())
            return text;
    }
    bool isCode = false;
    const char32_t code = name.mid(name.startsWith("uni") ? 3 : 1).left(6).toUInt(&isCode, 16);
    if (name.startsWith("uni") && name.size() >= 11)
        return textOfComponent(name.left(7)) + textOfComponent("uni" + name.mid(7));
    if (!isCode || !name.startsWith(u'u') || name.size() < 5 || code > QChar::LastValidCodePoint)
        return {};
    return QString::fromUcs4(&code, 1);
}

} // namespace

QString textOfGlyph(const QString &name)
{
    constexpr qsizetype longestName = 127;
    QString text;
    for (const QString &component : name.left(longestName).section(u'.', 0, 0).split(u'_'))
        text += textOfComponent(component);
    return text;
}

} // namespace cursus::reading
