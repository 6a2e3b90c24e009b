#include "output/docx/docx_theme.h"

#include "layout/fonts.h"
#include "layout/line_joining.h"
#include "layout/shaper.h"
#include "layout/themed_rows.h"

#include <QFontMetricsF>

#include <cmath>

namespace cursus {
namespace {

/// A font that a Word file asks for, and the one with the same widths by which it is measured.
struct Twin
{
    QString asked;
    QString builtIn;
    /// Word's lines are at least so many sizes apart.
    double lineSpacing = 0;
};

const QList<Twin> &twins()
{
    static const QList<Twin> all{{"Times New Roman", "TeX Gyre Termes", 1.15},
                                 {"Arial", "TeX Gyre Heros", 1.15},
                                 {"Palatino Linotype", "TeX Gyre Pagella", 1.35}};
    return all;
}

Twin twinOf(const QString &chosen, const QString &themed)
{
    QString asked = chosen.isEmpty() ? themed : chosen;
    if (chosen.isEmpty() && bundledFamilies().contains(themed))
        asked = twins().at(isSansSerif(themed) ? 1 : 0).asked;
    if (const auto known = std::ranges::find(twins(), asked, &Twin::asked); known != twins().end())
        return *known;
    constexpr int size = 1000;
    return {asked, asked, QFontMetricsF(designFont(asked, size)).lineSpacing() / size};
}

/// A date before a tab cannot wrap, so the column must hold all but the longest.
double marginWidthFor(const Document &document, const Theme &theme)
{
    constexpr double widest = 11;
    const Shaper shaper(theme, document.language);
    QSet<QString> dates;
    for (const DocumentSection &section : document.sections) {
        for (const NumberedItem &numbered : section.items) {
            for (const ItemRow &row : numbered.item->rows)
                dates.insert(withThemesColumns(row, theme, true).margin.toString());
        }
    }
    double width = theme.marginWidth;
    for (const QString &date : std::as_const(dates)) {
        if (const double own = (shaper.widthOf(date) / theme.size) + columnGap; own <= widest)
            width = std::max(width, own);
    }
    return width;
}

} // namespace

QStringList measuredWordFonts()
{
    QStringList names;
    for (const Twin &twin : twins())
        names.append(twin.asked);
    return names;
}

DocxTheme docxThemeOf(const Document &document, const PageSetup &setup, const QString &font)
{
    const Twin text = twinOf(font, setup.theme.font);
    const Twin heading = twinOf(font, setup.theme.headingFont);
    Theme theme = setup.theme;
    theme.font = text.builtIn;
    theme.headingFont = heading.builtIn;
    theme.lineSpacing = std::max(theme.lineSpacing, text.lineSpacing);
    theme.oldStyleFigures = false;
    theme.contactIcons = false;
    theme.continuedLine = false;
    theme.sidebarWidth = 0;
    if (theme.dates == Theme::DatePlace::Left)
        theme.marginWidth = marginWidthFor(document, theme);

    // Word does not hyphenate, and no tightening brings its lines closer than the font wants.
    PageSetup measured{theme, setup.paper, setup.maxPages};
    measured.theme.justify = false;
    measured.leastLineSpacing = text.lineSpacing;
    const std::optional<Theme> fitted = Typesetter().themeThatFits(document, measured);
    DocxTheme result{fitted.value_or(document.isProse ? theme : theme.tightened(1)), text.asked,
                     heading.asked, !fitted};
    result.theme.justify = theme.justify;
    // Word has half points.
    result.theme.size = std::floor(result.theme.size * 2) / 2;
    return result;
}

} // namespace cursus
