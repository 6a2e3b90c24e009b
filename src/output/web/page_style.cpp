#include "output/web/page_style.h"

#include "layout/fonts.h"
#include "output/template_file.h"
#include "output/web/web_fonts.h"

#include <algorithm>
#include <cmath>

namespace cursus::web {
namespace {

/// The same hue, made just light enough to be read on the dark page.
QString forDarkPage(const QColor &color)
{
    // By WCAG's formula, for a contrast of 6 to the page and of 4.5 to what is set off on it.
    constexpr double leastLuminance = 0.32;
    const auto linear = [](float channel) {
        return channel <= 0.04045 ? channel / 12.92 : std::pow((channel + 0.055) / 1.055, 2.4);
    };
    const auto luminanceOf = [&](const QColor &each) {
        return (0.2126 * linear(each.redF())) + (0.7152 * linear(each.greenF()))
               + (0.0722 * linear(each.blueF()));
    };
    // Black is the colour of the text, and stays that.
    constexpr int greyest = 25;
    if (color.hslSaturation() < greyest)
        return "#e8e6e3";
    QColor light = color;
    for (int lightness = color.lightness(); lightness <= 255 && luminanceOf(light) < leastLuminance;
         ++lightness)
        light = QColor::fromHsl(color.hslHue(), std::max(color.hslSaturation(), 150), lightness);
    return light.name();
}

} // namespace

QString cssOf(const Theme &theme, const QStringList &styleSheets, const QString &body)
{
    const bool hasHeadingFont = theme.headingFont != theme.font;
    QString css = u'\n' + fontFaces(theme.font, "Text", body)
                  + (hasHeadingFont ? fontFaces(theme.headingFont, "Headings", body) : QString());
    const QHash<QString, QString> values{
        {"accent", theme.accentColor.name()},
        {"link", theme.linkColor.name()},
        {"darkAccent", forDarkPage(theme.accentColor)},
        {"darkLink", forDarkPage(theme.linkColor)},
        {"fallback", isSansSerif(theme.font) ? QString("sans") : QString("serif")},
        {"caps", theme.headingSmallCaps ? QString("small-caps") : QString("normal")},
        {"align",
         theme.headerAlignment == Theme::Alignment::Center ? QString("center") : QString("start")},
        {"nameWeight", theme.nameBold ? QString("bold") : QString("normal")}};
    for (const QString &name : styleSheets)
        css += filledTemplate(":/web/" + name, values);
    return css;
}

} // namespace cursus::web
