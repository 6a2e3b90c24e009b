#include "output/latex/latex_writer.h"

#include "base/plain_text.h"
#include "output/latex/latex_body.h"
#include "output/latex/latex_needs.h"
#include "output/latex/latex_text.h"
#include "output/template_file.h"

namespace cursus {
namespace {

/// To TeX, the end of a line is a space.
QString withLinesWrapped(const QString &latex)
{
    constexpr qsizetype width = 100;
    QString wrapped;
    for (QStringView line : QStringView(latex).split(u'\n')) {
        while (line.size() > width) {
            qsizetype space = line.lastIndexOf(u' ', width);
            if (space < width / 4)
                space = line.indexOf(u' ', width);
            if (space < 0 || line.sliced(space).trimmed().isEmpty())
                break;
            wrapped.append(line.first(space)).append("\n  ");
            line = line.sliced(space).trimmed();
        }
        wrapped.append(line).append(u'\n');
    }
    return wrapped;
}

/// Babel's own files describe these languages, so TeX Live needs no package for them.
QString babelFor(const QString &language, const LatexNeeds &needs)
{
    static const QHash<QString, QString> names{
        {"de", "german"}, {"es", "spanish"}, {"fr", "french"}};
    QString setup;
    if (const QString name = names.value(baseLanguageOf(language)); !name.isEmpty())
        setup += "\\babelprovide[import, main]{" + name + "}\n";
    if (needs.hasEastAsian)
        setup += "\\babelprovide[import, onchar=ids]{chinese}\n";
    if (needs.hasRightToLeft)
        return "\\usepackage[english, bidi=basic]{babel}\n" + setup;
    return setup.isEmpty() ? setup : "\\usepackage[english]{babel}\n" + setup;
}

} // namespace

QByteArray writeLatex(const Document &document, const PageSetup &setup)
{
    const Theme &theme = setup.theme;
    const QString body = withLinesWrapped(latexBodyOf(document, theme));
    const QString title = latexOf(document.title);
    const LatexNeeds needs = needsOf(body + title + document.pageNumberPattern);
    const auto points = [](double value) -> QString {
        return QString::number(value, 'f', 1) + "pt";
    };
    const auto ems = [&](double multiple) { return points(multiple * theme.size); };
    const bool isNumbered = setup.maxPages != 1 && document.ending.isEmpty();
    return filledTemplate(
               ":/latex/document.tex",
               {
                   {"program", needs.needsLua ? QString("lualatex") : QString("pdflatex")},
                   {"paper",
                    setup.paper == Paper::A4 ? QString("a4paper") : QString("letterpaper")},
                   {"fonts", filledTemplate(needs.needsLua ? QString(":/latex/lualatex.tex")
                                                           : QString(":/latex/pdflatex.tex"),
                                            {{"declarations", needs.declarations}})},
                   {"babel", babelFor(document.language, needs)},
                   {"sideMargin", points(theme.sideMargin)},
                   {"topMargin", points(theme.topMargin)},
                   {"size", points(theme.size)},
                   {"line", ems(theme.lineSpacing)},
                   {"nameSize", ems(theme.nameSize)},
                   {"headingSize", ems(theme.headingSize)},
                   {"sectionSkip", ems(theme.sectionSpacing)},
                   {"headingSkip", ems(theme.headingSpacing)},
                   {"entrySkip", ems(theme.entrySpacing)},
                   {"lineSkip", ems(theme.lineEntrySpacing)},
                   {"textSkip",
                    ems(document.isProse ? theme.entrySpacing : theme.paragraphSpacing)},
                   {"pageStyle", isNumbered ? QString("plain") : QString("empty")},
                   {"title", title},
                   {"body", body},
               })
        .toUtf8();
}

} // namespace cursus
