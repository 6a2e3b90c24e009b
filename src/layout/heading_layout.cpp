#include "layout/heading_layout.h"

#include "layout/line_joining.h"
#include "layout/proportions.h"

namespace cursus {
namespace {

Rectangle ruleFor(const Line &heading, const Theme &theme, const Column &page, const Column &body)
{
    const double thickness = theme.headingRule;
    const double textEnd = heading.runs.isEmpty() ? 0 : heading.runs.last().right;
    const double middle = (heading.height * 0.56) - (thickness / 2);
    QRectF bounds(page.left - heading.origin.x(), heading.height, page.width, thickness);
    if (theme.headingStyle == Theme::HeadingStyle::Trailing) {
        const double left = std::min(textEnd + (theme.size * 0.7), bounds.right());
        bounds = {left, middle, bounds.right() - left, thickness};
    } else if (theme.headingStyle == Theme::HeadingStyle::Bar && body != page) {
        bounds = {bounds.left(), middle, body.left - page.left - (theme.size * columnGap),
                  thickness};
    }
    return {bounds, theme.accentColor.rgb()};
}

Column withoutMargin(const Column &column, const Theme &theme)
{
    const double widest = column.width * proportion::widestMargin;
    return column.indented(std::min(theme.size * theme.marginWidth, widest));
}

Flow layOutSubheading(const RichText &title, bool isMiddle, const Column &column,
                      const Shaper &shaper)
{
    const Theme &theme = shaper.theme();
    const TextStyle style{
        .size = isMiddle ? 1.14 : 1.07, .color = theme.accentColor, .role = Role::Subheading};
    const RichText strong = theme.bold ? title.bold() : title;
    Flow flow;
    addParagraph(flow,
                 shaper.shape(theme.subtitleItalic && !isMiddle ? strong.emphasised() : strong,
                              style, column),
                 shaper.em(theme.sectionSpacing * (isMiddle ? 0.85 : 0.6)));
    return flow;
}

SetHeading layOutInMargin(const RichText &title, TextStyle style, const PageColumns &columns,
                          const Shaper &shaper)
{
    const Theme &theme = shaper.theme();
    const Column margin = columns.page.narrowed(columns.content.width + shaper.em(columnGap));
    // A long word is set smaller, so that it need not be broken.
    for (const QString &word : title.toString().split(u' ')) {
        const double width =
            shaper.widthOf(theme.headingBold ? RichText(word).bold() : word, style);
        style.size *= std::clamp(margin.width / std::max(width, 1.0), 0.7, 1.0);
    }
    Line line;
    for (const Line &each : shaper.shape(title, style, margin))
        overlay(line, each, line.height);
    if (theme.headingRule > 0)
        line.rules.append({{margin.left, -shaper.em(0.3) - theme.headingRule, columns.page.width,
                            theme.headingRule},
                           theme.accentColor.rgb()});
    const double overhang = std::exchange(line.height, 0);
    return {{{line, shaper.em(theme.sectionSpacing)}}, overhang};
}

SetHeading layOutMainHeading(const RichText &plain, const PageColumns &columns,
                             const Shaper &shaper)
{
    const Theme &theme = shaper.theme();
    const RichText title = theme.headingBold ? plain.bold() : plain;
    const TextStyle style{theme.headingSize, theme.accentColor, theme.headingSmallCaps,
                          Role::Heading};
    if (theme.headingStyle == Theme::HeadingStyle::Margin)
        return layOutInMargin(title, style, columns, shaper);
    Flow flow;
    addParagraph(
        flow,
        shaper.shape(title, style,
                     theme.headingStyle == Theme::HeadingStyle::Bar ? columns.body : columns.page),
        shaper.em(theme.sectionSpacing));
    if (theme.headingRule > 0) {
        Line &last = flow.last().line;
        last.rules.append(ruleFor(last, theme, columns.page, columns.body));
        last.height = std::max(last.height, last.rules.last().bounds.bottom());
    }
    return {flow};
}

} // namespace

PageColumns::PageColumns(const Column &whole, const Theme &theme)
    : page(whole)
    , content(theme.headingStyle == Theme::HeadingStyle::Margin ? withoutMargin(page, theme) : page)
    , body(theme.dates == Theme::DatePlace::Left ? withoutMargin(content, theme) : content)
{
}

SetHeading layOutHeading(const DocumentSection &section, bool isMiddle, const PageColumns &columns,
                         const Shaper &shaper)
{
    const RichText title(section.title);
    if (title.isBlank())
        return {};
    SetHeading heading = section.level == 1
                             ? layOutMainHeading(title, columns, shaper)
                             : SetHeading{layOutSubheading(title, isMiddle, columns.body, shaper)};
    heading.flow.first().startsPage = section.pageBreak;
    keepWithNext(heading.flow);
    return heading;
}

QList<Line> layOutContinued(const QString &text, const Column &column, const Shaper &shaper)
{
    if (!shaper.theme().continuedLine)
        return {};
    QList<Line> lines = shaper.shape(
        RichText(text).emphasised(),
        {.size = 0.9, .color = shaper.theme().mutedColor, .role = Role::Furniture}, column);
    // It is a reminder, which is not worth a second line.
    if (lines.size() != 1)
        return {};
    lines.first().height += shaper.em(0.45);
    return lines;
}

} // namespace cursus
