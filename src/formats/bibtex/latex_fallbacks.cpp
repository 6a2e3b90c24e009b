#include "formats/bibtex/latex_fallbacks.h"

#include "base/word_tables.h"
#include "base/writing.h"
#include "maths/alphabets.h"
#include "maths/plain_form.h"
#include "maths/symbols.h"
#include "maths/tex_commands.h"
#include "maths/units.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace cursus::bibtex {

namespace {

/// What follows the command's name in its definition. Empty for a command that LaTeX has.
QString standInFor(const QString &command)
{
    static const auto definitions =
        tableOfGroups<QString>({{"ce ch si unit num pu", R"([2][]{\mathrm{#2}})"},
                                {"SI qty", R"([3][]{#2\,\mathrm{#3}})"},
                                {"SIrange qtyrange", R"([4][]{#2\mbox{--}#3\,\mathrm{#4}})"},
                                {"numrange", R"([3][]{#2\mbox{--}#3})"},
                                {"ang", R"([2][]{#2^\circ})"},
                                {"per", "{/}"},
                                {"squared", "{{}^2}"},
                                {"cubed", "{{}^3}"},
                                {"cubic", R"([1]{#1{}^3})"},
                                {"tothe", "[1]{{}^{#1}}"},
                                {"raiseto", "[2]{#2{}^{#1}}"},
                                {"text", R"([1]{\mbox{#1}})"},
                                {"operatorname", R"([1]{\mathop{\mathrm{#1}}})"},
                                {"tfrac dfrac cfrac nicefrac sfrac", R"([2]{\frac{#1}{#2}})"},
                                {"binom tbinom dbinom", R"([2]{{#1\choose#2}})"},
                                {"overset", R"([2]{\stackrel{#1}{#2}})"},
                                {"underset", R"([2]{\mathop{#2}\limits_{#1}})"},
                                {"xrightarrow", R"([2][]{\stackrel{#2}{\longrightarrow}})"},
                                {"xleftarrow", R"([2][]{\stackrel{#2}{\longleftarrow}})"},
                                {"prescript", "[3]{{}^{#1}_{#2}#3}"},
                                {"mspace", R"([1]{\mskip#1})"},
                                {"xspace", "{}"},
                                {"scr", R"({\mathcal})"},
                                {"degree degr arcdeg", R"({{}^\circ})"}});
    static const QRegularExpression builtIn("^(?:math(?:rm|it|bf|cal|sf|tt|normal)|text(?:rm|up|"
                                            "normal|sf|tt|sc|md|it|sl|bf)|[mh]box|emph"
                                            "|ensuremath|smash|sqrt|bmod|(?:La)?TeX|[^A-Za-z])$");
    if (definitions.contains(command))
        return definitions.value(command);
    if (command.contains(builtIn))
        return {};
    if (maths::styleOfArgument(command))
        return R"([1]{\mathbf{#1}})";
    static const QRegularExpression greek("^(?:[uU]p[a-z]|var[A-Z])");
    const maths::Symbol *symbol = maths::symbolNamed(command);
    if (const QString unit = maths::texOfUnitName(command); !symbol && !unit.isNull())
        return "{{" + unit + "}}";
    const bool isGreek = !symbol && command.contains(greek);
    const bool needsPackage = symbol ? !symbol->isBuiltIn : !maths::expansionOf(command).isNull();
    return needsPackage || isGreek ? R"({\mbox{[)" + command + "]}}" : QString();
}

QString standInFor(char32_t code)
{
    const QString character = QString::fromUcs4(&code, 1);
    const QString plain = character.normalized(QString::NormalizationForm_KC);
    if (const QString latex = asciiLatexFor(character); !latex.isNull())
        return latex;
    // A letter whose accent LaTeX lacks is better without it than not at all.
    if (const QString parts = character.normalized(QString::NormalizationForm_D);
        parts.front().unicode() < 0x80 && parts.front().isLetter())
        return parts.first(1);
    if (QChar::isMark(code) || QChar::category(code) == QChar::Other_Format)
        return {};
    const maths::Symbol *symbol = maths::symbolOf(plain);
    if (symbol && symbol->isBuiltIn && symbol->use == maths::Symbol::Use::Maths)
        return R"(\ensuremath{\)" + symbol->command + u'}';
    static const QRegularExpression harmless(R"(^[A-Za-z0-9 +=().]+$)");
    const QString simple = QString(plain).replace(u'−', u'+').contains(harmless) ? plain : "?";
    const QString text = QString(simple).replace(u'−', u'-');
    if (maths::plainScript(plain, false) == character)
        return R"(\textsubscript{)" + text + u'}';
    return maths::plainScript(plain, true) == character ? R"(\textsuperscript{)" + text + u'}'
                                                        : text;
}

/// LaTeX has these only in the encoding T1, which a document need not load.
QStringList encodingStandInsFor(const QString &latex)
{
    static constexpr std::pair<QStringView, QStringView> letters[] = {{u"DH", u"Ð"},
                                                                      {u"dh", u"ð"},
                                                                      {u"TH", u"Þ"},
                                                                      {u"th", u"þ"},
                                                                      {u"DJ", u"Đ"},
                                                                      {u"dj", u"đ"},
                                                                      {u"NG", u"Ŋ"},
                                                                      {u"ng", u"ŋ"},
                                                                      {u"guillemetleft", u"«"},
                                                                      {u"guillemotleft", u"«"},
                                                                      {u"guillemetright", u"»"},
                                                                      {u"guillemotright", u"»"},
                                                                      {u"guilsinglleft", u"‹"},
                                                                      {u"guilsinglright", u"›"},
                                                                      {u"quotedblbase", u"„"},
                                                                      {u"quotesinglbase", u"‚"}};
    QStringList lines;
    for (const auto &[name, letter] : letters) {
        if (latex.contains(letter) || latex.contains(u'\\' + name.toString() + u'}'))
            lines.append(
                QString(R"(\ProvideTextCommandDefault{\%1}{\UseTextSymbol{T1}{\%1}})").arg(name));
    }
    if (latex.contains(R"(\k{)"))
        lines.append(R"(\ProvideTextCommandDefault{\k}{\UseTextAccent{T1}{\k}})");
    return lines;
}

} // namespace

QString asciiLatexFor(const QString &character)
{
    static constexpr QStringView letters = u"ßæÆœŒøØłŁıðÐþÞđĐŋŊ";
    static const QStringList commands =
        QString("ss ae AE oe OE o O l L i dh DH th TH dj DJ ng NG").split(u' ');
    static constexpr QStringView marks = u"\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a"
                                         u"\u030b\u030c\u0323\u0327\u0328\u0331";
    static constexpr QStringView accents = u"`'^~=u.\"rHvdckb";
    if (const qsizetype index = letters.indexOf(character); index >= 0 && character.size() == 1)
        return u'\\' + commands[index];
    const QString parts = character.normalized(QString::NormalizationForm_D);
    if (parts.size() < 2 || parts.front().unicode() >= 0x80 || !parts.front().isLetter())
        return {};
    QString latex = parts.first(1);
    for (const QChar mark : parts.sliced(1)) {
        const qsizetype index = marks.indexOf(mark);
        if (index < 0)
            return {};
        latex = u'\\' + QString(accents[index]) + u'{' + latex + u'}';
    }
    return latex;
}

QString preambleFor(const QString &entries)
{
    static const QRegularExpression command(R"(\\([A-Za-z]+|.))");
    static const QRegularExpression formula(R"(\{\$(?:[^$\\]++|\\.)*+\$\})");
    std::set<QString> commands;
    for (const QRegularExpressionMatch &found : formula.globalMatch(entries)) {
        for (const QRegularExpressionMatch &match : command.globalMatch(found.captured()))
            commands.insert(match.captured(1));
    }
    // LaTeX has all of Latin-1, and the usual dashes and quotation marks.
    std::set<char32_t> characters;
    static const QRegularExpression unprinted("^  abstract = .*$",
                                              QRegularExpression::MultilineOption);
    for (const char32_t code : QString(entries).remove(unprinted).toUcs4()) {
        if (code > 0xff && !std::u32string_view(U"–—‘’“”…†‡").contains(code))
            characters.insert(code);
    }

    QStringList lines;
    for (const QString &name : commands) {
        if (const QString definition = standInFor(name); !definition.isEmpty())
            lines.append(R"(\providecommand{\)" + name + u'}' + definition);
    }
    for (const char32_t code : characters) {
        const QString line = R"(\expandafter\providecommand\csname u8:\detokenize{)"
                             + QString::fromUcs4(&code, 1) + R"(}\endcsname{)" + standInFor(code)
                             + u'}';
        // The package CJK would prefer a stand-in to its own character.
        lines.append(isEastAsian(code) ? R"(\ifdefined\CJKfamily\else)" + line + R"(\fi)" : line);
    }
    lines += encodingStandInsFor(entries + lines.join(u' '));
    return lines.isEmpty() ? QString() : "@preamble{{\n  " + lines.join("\n  ") + "\n}}\n\n";
}

bool isFallback(const QString &command, QStringView body)
{
    return standInFor(command).endsWith(u'{' + body.toString() + u'}');
}

} // namespace cursus::bibtex
