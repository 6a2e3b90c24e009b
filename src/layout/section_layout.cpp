#include "layout/section_layout.h"

#include <algorithm>

namespace cursus {

SectionLayout::SectionLayout(const Theme &theme, const Column &column)
    : m_shaper(theme)
    , m_column(column)
{
}

Flow SectionLayout::layOut(const QList<DocumentSection> &sections)
{
    m_earlierItems = std::exchange(m_items, {});
    Flow flow;
    double numberWidth = 0;
    for (auto section = sections.begin(); section != sections.end(); ++section) {
        // The groups of one section share one indent.
        const auto isOther = [&](const DocumentSection &other) {
            return other.section != section->section;
        };
        if (section == sections.begin() || isOther(*(section - 1)))
            numberWidth = widestNumber({section, std::find_if(section, sections.end(), isOther)});

        Flow intro = layOutText(section->intro, m_column, m_shaper);
        if (intro.size() <= 2 && !section->items.isEmpty())
            keepWithNext(intro);
        Flow head = heading(*section);
        Flow body = intro + items(*section, numberWidth);
        if (!body.isEmpty())
            body.first().spaceBefore =
                m_shaper.em(m_shaper.theme().headingSpacing * (section->level == 1 ? 1 : 0.6));
        if (!flow.isEmpty() && flow.last().keepWithNext && !head.isEmpty()) {
            // Straight after its parent's heading, which takes the page break along.
            head.first().spaceBefore = m_shaper.em(m_shaper.theme().headingSpacing);
            if (std::exchange(head.first().startsPage, false))
                std::find_if_not(flow.rbegin(), flow.rend(), std::mem_fn(&FlowLine::keepWithNext))
                    .base()
                    ->startsPage = true;
        }
        for (FlowLine &line : head += body) {
            line.line.section = section->section;
            flow.append(std::move(line));
        }
    }
    m_earlierItems.clear();
    return flow;
}

Flow SectionLayout::heading(const DocumentSection &section) const
{
    const Theme &theme = m_shaper.theme();
    Flow flow;
    if (section.level > 1) {
        const TextStyle style{.size = 1.04, .color = theme.accentColor, .role = Role::Subheading};
        addParagraph(flow, m_shaper.shape(RichText(section.title).emphasised(), style, m_column),
                     m_shaper.em(theme.sectionSpacing * 0.6));
    } else {
        const TextStyle style{theme.headingSize, theme.accentColor, theme.headingSmallCaps,
                              Role::Heading};
        addParagraph(flow, m_shaper.shape(RichText(section.title).bold(), style, m_column),
                     m_shaper.em(theme.sectionSpacing));
    }
    if (flow.isEmpty())
        return flow;
    if (section.level == 1 && theme.headingRule > 0) {
        Line &last = flow.last().line;
        last.rules.append(
            {{0, last.height, m_column.width, theme.headingRule}, theme.accentColor.rgb()});
        last.height += theme.headingRule;
    }
    flow.first().startsPage = section.pageBreak;
    keepWithNext(flow);
    return flow;
}

Flow SectionLayout::items(const DocumentSection &section, double numberWidth)
{
    const Theme &theme = m_shaper.theme();
    ItemColumns columns{m_column.indented(numberWidth > 0 ? numberWidth + m_shaper.em(0.5) : 0)};
    for (const auto &[number, item] : section.items) {
        if (item->shape == Item::Shape::Labelled && !item->subtitle.isBlank())
            columns.labelWidth = std::max(columns.labelWidth, m_shaper.widthOf(item->title.bold()));
    }
    columns.labelWidth = std::min(columns.labelWidth, m_column.width * 0.3);
    const bool isDense = std::ranges::all_of(
        section.items, [](const NumberedItem &numbered) { return numbered.item->isOneLiner(); });
    const bool hasBlocks = std::ranges::any_of(section.items, [](const NumberedItem &numbered) {
        return numbered.item->shape == Item::Shape::Stacked;
    });
    const double spacing = isDense     ? theme.lineEntrySpacing
                           : hasBlocks ? theme.entrySpacing
                                       : (theme.lineEntrySpacing + theme.entrySpacing) / 2;

    Flow flow;
    for (const auto &[number, item] : section.items) {
        LaidOut laidOut = m_earlierItems.value(item.get());
        if (!laidOut.item || laidOut.columns != columns)
            laidOut = {item, columns, layOutItem(*item, columns, m_shaper)};
        m_items.insert(item.get(), laidOut);
        if (laidOut.flow.isEmpty())
            continue;

        const qsizetype first = flow.size();
        flow += laidOut.flow;
        flow[first].spaceBefore = m_shaper.em(spacing);
        if (Label label = numberLabel(number); !label.lines.isEmpty()) {
            label.lines.first().origin.setX(m_column.left
                                            + std::max(0.0, numberWidth - label.width));
            prependLabel(flow[first].line, label.lines);
        }
    }
    return flow;
}

const SectionLayout::Label &SectionLayout::numberLabel(const QString &number)
{
    if (!m_numbers.contains(number)) {
        const TextStyle style{.color = m_shaper.theme().mutedColor, .role = Role::Number};
        m_numbers.insert(number,
                         {m_shaper.widthOf(number), m_shaper.shape(number, style, m_column)});
    }
    return m_numbers[number];
}

double SectionLayout::widestNumber(std::span<const DocumentSection> sections)
{
    double width = 0;
    for (const DocumentSection &section : sections) {
        for (const NumberedItem &item : section.items)
            width = std::max(width, numberLabel(item.number).width);
    }
    return std::min(width, m_column.width / 2);
}

} // namespace cursus
