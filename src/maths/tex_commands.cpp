#include "maths/tex_commands.h"

#include <QHash>
#include <QRegularExpression>

namespace cursus::maths {
namespace {

template <class T>
using CommandGroups = std::initializer_list<std::pair<QString, T>>;

/// Each group is some names between spaces, with what they all mean.
template <class T>
QHash<QString, std::optional<T>> commandTable(CommandGroups<T> groups)
{
    QHash<QString, std::optional<T>> table;
    for (const auto &[names, meaning] : groups) {
        for (const QString &name : names.split(u' '))
            table.insert(name, meaning);
    }
    return table;
}

} // namespace

std::optional<LetterStyle> styleOfArgument(const QString &command)
{
    using enum Alphabet;
    static const auto table = commandTable<LetterStyle>(
        {{"mathrm mathup symup symrm", {Upright}},
         {"mathit symit", {Italic}},
         {"mathbf symbf symbfup", {Bold}},
         {"boldsymbol bm pmb mathbfit symbfit varvec", {BoldItalic}},
         {"mathcal mathscr symcal symscr EuScript", {Script}},
         {"mathfrak symfrak frak germ", {Fraktur}},
         {"mathbb symbb Bbb mathds mathbbm", {DoubleStruck}},
         {"mathsf symsf", {SansSerif}},
         {"mathtt symtt", {Monospace}},
         {"mathnormal ensuremath smash", {}},
         {"text textrm textup textnormal textsf texttt textsc textmd mbox hbox", {Upright, true}},
         {"textit textsl emph", {Italic, true}},
         {"textbf", {Bold, true}}});
    return table.value(command);
}

std::optional<Alphabet> alphabetDeclaredBy(const QString &command)
{
    using enum Alphabet;
    static const auto table = commandTable<Alphabet>({{"rm sc", Upright},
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
    static const auto table = commandTable<Spacing>({{"mathord mathinner", Ordinary},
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
    static const auto table = commandTable<double>({{", thinspace", 3 * mu},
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
