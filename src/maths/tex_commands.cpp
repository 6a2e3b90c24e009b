#include "maths/tex_commands.h"

#include "base/word_tables.h"

#include <QHash>
#include <QRegularExpression>

namespace cursus::maths {

std::optional<LetterStyle> styleOfArgument(const QString &command)
{
    using enum Alphabet;
    static const auto table = tableOfGroups<std::optional<LetterStyle>>(
        {{"mathrm mathup symup symrm", LetterStyle{Upright}},
         {"mathit symit", LetterStyle{Italic}},
         {"mathbf symbf symbfup", LetterStyle{Bold}},
         {"boldsymbol bm pmb mathbfit symbfit varvec", LetterStyle{BoldItalic}},
         {"mathcal mathscr symcal symscr EuScript", LetterStyle{Script}},
         {"mathfrak symfrak frak germ", LetterStyle{Fraktur}},
         {"mathbb symbb Bbb mathds mathbbm", LetterStyle{DoubleStruck}},
         {"mathsf symsf", LetterStyle{SansSerif}},
         {"mathtt symtt", LetterStyle{Monospace}},
         {"mathnormal ensuremath smash", LetterStyle{}},
         {"text textrm textup textnormal textsf texttt textsc textmd mbox hbox",
          LetterStyle{Upright, true}},
         {"textit textsl emph", LetterStyle{Italic, true}},
         {"textbf", LetterStyle{Bold, true}}});
    return table.value(command);
}

std::optional<Alphabet> alphabetDeclaredBy(const QString &command)
{
    using enum Alphabet;
    static const auto table = tableOfGroups<std::optional<Alphabet>>({{"rm sc", Upright},
                                                                      {"it mit sl em", Italic},
                                                                      {"bf", Bold},
                                                                      {"cal scr", Script},
                                                                      {"sf", SansSerif},
                                                                      {"tt", Monospace}});
    return table.value(command);
}

std::optional<Spacing> spacingGivenBy(const QString &command)
{
    using enum Spacing;
    static const auto table =
        tableOfGroups<std::optional<Spacing>>({{"mathord mathinner", Ordinary},
                                               {"mathop operatorname", Operator},
                                               {"mathbin", Binary},
                                               {"mathrel", Relation},
                                               {"mathopen", Opening},
                                               {"mathclose", Closing},
                                               {"mathpunct", Punctuation}});
    return table.value(command);
}

std::optional<double> widthOfSpace(const QString &command)
{
    constexpr double mu = 1.0 / 18;
    static const auto table =
        tableOfGroups<std::optional<double>>({{", thinspace", 3 * mu},
                                              {": > medspace", 4 * mu},
                                              {"; thickspace space nobreakspace", 5 * mu},
                                              {"! negthinspace", -3 * mu},
                                              {"enspace", 0.5},
                                              {"quad", 1},
                                              {"qquad", 2}});
    return table.value(command.trimmed().isEmpty() ? QString("space") : command);
}

bool isWithoutEffect(const QString &command)
{
    static const QRegularExpression name(
        "^(?:(?:display|text|script|scriptscript)style|(?:no)?limits|[bB]igg?[lrm]?|middle|relax"
        "|protect|(?:un)?boldmath|(?:math)?strut|allowbreak|nobreak|xspace|nonumber|tiny|scriptsize"
        "|footnotesize|small|[-/@])$");
    return command.contains(name);
}

QString expansionOf(const QString &command)
{
    static const QHash<QString, QString> table{{"bmod", R"(\mathbin{\mathrm{mod}})"},
                                               {"mod", R"(\ \mathrm{mod}\ )"},
                                               {"degree", R"(\text{°})"},
                                               {"degr", R"(\text{°})"},
                                               {"arcdeg", R"(\text{°})"},
                                               {"celsius", R"(\text{°C})"},
                                               {"micron", R"(\mathrm{\mu m})"},
                                               {"TeX", R"(\text{TeX})"},
                                               {"LaTeX", R"(\text{LaTeX})"}};
    return table.value(command);
}

} // namespace cursus::maths
