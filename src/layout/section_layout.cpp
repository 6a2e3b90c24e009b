#include "layout/section_layout.h"

#include "layout/line_joining.h"
#include "layout/table_layout.h"

#include <algorithm>
#include <ranges>

#include <QtConcurrentMap>

namespace cursus {

namespace {

/// On all cores, unless there are so few that loading the fonts on other threads would take longer.
template <class Input, class Shape>
auto shapeAll(const QList<Input> &inputs, const Shape &shape)
{
    constexpr qsizetype fewestForOtherThreads = 64;
    using Results = QList<std::invoke_result_t<Shape, Input>>;
    if (inputs.size() >= fewestForOtherThreads)
        return QtConcurrent::blockingMapped<Results>(inputs, shape);
    Results results;
    for (const Input &input : inputs)
        results.append(shape(input));
    return results;
}

double spacingFor(const DocumentSection &section, const Theme &theme)
{
    const auto isOneLiner = [](const NumberedItem &numbered) {
        return numbered.item->isOneLiner();
    };
    const auto isBlock = [](const NumberedItem &numbered) {
        return numbered.item->shape == Item::Shape::Stacked;
    };
    if (std::ranges::all_of(section.items, isOneLiner))
        return theme.lineEntrySpacing;
    const bool hasBlocks = section.columns.isEmpty() && std::ranges::any_of(section.items, isBlock);
    return hasBlocks ? theme.entrySpacing : (theme.lineEntrySpacing + theme.entrySpacing) / 2;
}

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

} // namespace

SectionLayout::SectionLayout(const Theme &theme, const QString &language, const Column &column)
    : m_shaper(theme, language)
    , m_column(column)
    , m_body(theme.dates == Theme::DatePlace::Left
                 ? column.indented(std::min(m_shaper.em(10.6), column.width * 0.3))
                 : column)
{
}

Flow SectionLayout::layOut(const QList<DocumentSection> &sections)
{
    const bool hasThirdLevel = std::ranges::contains(sections, 3, &DocumentSection::level);
    shapeNumbers(sections);
    const QList<ItemColumns> columns = columnsFor(sections);
    shapeItems(sections, columns);
    Flow flow;
    for (const auto &[section, own] : std::views::zip(sections, columns)) {
        Flow intro = layOutText(section.intro, m_body, m_shaper);
        if (intro.size() <= 2 && !section.items.isEmpty())
            keepWithNext(intro);
        Flow head = heading(section, hasThirdLevel && section.level == 2);
        Flow body = intro + items(section, own);
        if (!body.isEmpty())
            body.first().spaceBefore =
                m_shaper.em(m_shaper.theme().headingSpacing * (section.level == 1 ? 1 : 0.6));
        if (!flow.isEmpty() && flow.last().keepWithNext && !head.isEmpty()) {
            // Straight after its parent's heading, which takes the page break along.
            head.first().spaceBefore = m_shaper.em(m_shaper.theme().headingSpacing);
            if (std::exchange(head.first().startsPage, false))
                std::ranges::find_if_not(flow | std::views::reverse, &FlowLine::keepWithNext)
                    .base()
                    ->startsPage = true;
        }
        for (FlowLine &line : head += body) {
            line.line.section = section.section;
            flow.append(std::move(line));
        }
    }
    return flow;
}

void SectionLayout::shapeNumbers(const QList<DocumentSection> &sections)
{
    QStringList fresh;
    for (const DocumentSection &section : sections) {
        for (const NumberedItem &item : section.items) {
            if (!m_numbers.contains(item.number)) {
                m_numbers.insert(item.number, {});
                fresh.append(item.number);
            }
        }
    }
    const TextStyle style{.color = m_shaper.theme().mutedColor, .role = Role::Label};
    const auto shape = [&](const QString &number) {
        const QList<Line> lines = m_shaper.shape(number, style, m_column);
        return Label{lines.size() > 1 ? m_shaper.widthOf(number, style) : m_shaper.widthOf(lines),
                     lines};
    };
    const QList<Label> labels = shapeAll(fresh, shape);
    for (qsizetype i = 0; i < fresh.size(); ++i)
        m_numbers.insert(fresh.at(i), labels[i]);
}

const SectionLayout::LaidOut *SectionLayout::find(const QMultiHash<const Item *, LaidOut> &known,
                                                  const ItemPtr &item, const ItemColumns &columns)
{
    const auto [begin, end] = known.equal_range(item.get());
    const auto found = std::find_if(
        begin, end, [&](const LaidOut &laidOut) { return laidOut.columns == columns; });
    return found == end ? nullptr : &*found;
}

/// Keeps the items that are still there, in the same columns, and shapes the others.
void SectionLayout::shapeItems(const QList<DocumentSection> &sections,
                               const QList<ItemColumns> &columns)
{
    const auto earlier = std::exchange(m_items, {});
    m_items.reserve(earlier.size());
    QList<LaidOut> fresh;
    for (const auto &[section, common] : std::views::zip(sections, columns)) {
        for (const NumberedItem &numbered : section.items) {
            const ItemColumns own = columnsFor(numbered, common);
            if (const LaidOut *known = find(earlier, numbered.item, own))
                m_items.insert(numbered.item.get(), *known);
            else
                fresh.append({numbered.item, own});
        }
    }
    const auto shape = [this](LaidOut laidOut) {
        const auto &[item, own, ignored] = laidOut;
        laidOut.flow = own.cells.isEmpty() ? layOutItem(*item, own, m_shaper)
                                           : layOutTableRow(*item, own.cells, m_shaper);
        for (FlowLine &line : laidOut.flow)
            line.line.entry = item->entry;
        return laidOut;
    };
    for (const LaidOut &laidOut : shapeAll(fresh, shape))
        m_items.insert(laidOut.item.get(), laidOut);
}

/// A subheading with others under it is set more strongly than those.
Flow SectionLayout::heading(const DocumentSection &section, bool isMiddle) const
{
    const Theme &theme = m_shaper.theme();
    const RichText title(section.title);
    Flow flow;
    if (section.level > 1) {
        const TextStyle style{
            .size = isMiddle ? 1.12 : 1.04, .color = theme.accentColor, .role = Role::Subheading};
        addParagraph(
            flow,
            m_shaper.shape(theme.subtitleItalic && !isMiddle ? title.emphasised() : title.bold(),
                           style, m_body),
            m_shaper.em(theme.sectionSpacing * (isMiddle ? 0.85 : 0.6)));
    } else {
        const TextStyle style{theme.headingSize, theme.accentColor, theme.headingSmallCaps,
                              Role::Heading};
        const Column &column = theme.headingStyle == Theme::HeadingStyle::Bar ? m_body : m_column;
        addParagraph(flow, m_shaper.shape(theme.headingBold ? title.bold() : title, style, column),
                     m_shaper.em(theme.sectionSpacing));
    }
    if (flow.isEmpty())
        return flow;
    if (section.level == 1 && theme.headingRule > 0) {
        Line &last = flow.last().line;
        last.rules.append(ruleFor(last, theme, m_column, m_body));
        last.height = std::max(last.height, last.rules.last().bounds.bottom());
    }
    flow.first().startsPage = section.pageBreak;
    keepWithNext(flow);
    return flow;
}

QList<ItemColumns> SectionLayout::columnsFor(const QList<DocumentSection> &sections) const
{
    const auto isSameSection = [](const DocumentSection &left, const DocumentSection &right) {
        return left.section == right.section;
    };
    QList<ItemColumns> columns;
    // The groups of one section share one indent.
    for (const auto groups : std::span(sections) | std::views::chunk_by(isSameSection)) {
        const double numberWidth = widestNumber(groups);
        for (const DocumentSection &group : groups)
            columns.append(columnsFor(group, numberWidth));
    }
    return columns;
}

ItemColumns SectionLayout::columnsFor(const NumberedItem &item, ItemColumns columns) const
{
    if (item.nesting == NumberedItem::Nesting::Member)
        columns.text = columns.text.indented(m_shaper.em(1));
    return columns;
}

ItemColumns SectionLayout::columnsFor(const DocumentSection &section, double numberWidth) const
{
    const double gap = m_shaper.em(columnGap);
    const double indent = numberWidth > 0 ? numberWidth + m_shaper.em(0.5) : 0;
    if (!section.columns.isEmpty())
        return {.number = {m_column.left, numberWidth},
                .cells = tableColumns(section.columns, m_column.indented(indent), gap)};

    ItemColumns columns{.text = m_body.indented(indent), .number = {m_body.left, numberWidth}};
    if (m_body != m_column) {
        columns.margin = {m_column.left, m_body.left - m_column.left - gap};
        // Where no dates need the margin, the numbers stand in it.
        const auto isReference = [](const NumberedItem &numbered) {
            return numbered.item->shape == Item::Shape::Reference;
        };
        if (numberWidth > 0 && numberWidth < columns.margin.width
            && std::ranges::all_of(section.items, isReference))
            return {.text = m_body, .margin = columns.margin, .number = columns.margin};
        return columns;
    }
    for (const NumberedItem &numbered : section.items) {
        if (numbered.item->shape == Item::Shape::Labelled && !numbered.item->subtitle.isBlank())
            columns.labelWidth =
                std::max(columns.labelWidth, m_shaper.widthOf(numbered.item->title.bold()));
    }
    columns.labelWidth = std::min(columns.labelWidth, m_column.width * 0.3);
    return columns;
}

Flow SectionLayout::items(const DocumentSection &section, const ItemColumns &columns) const
{
    const double spacing = m_shaper.em(spacingFor(section, m_shaper.theme()));
    Flow flow;
    std::shared_ptr<const Line> repeatedHead;
    if (!columns.cells.isEmpty() && !section.items.isEmpty()) {
        flow.append({layOutTableHead(section.columns, columns.cells, m_shaper), spacing, true});
        repeatedHead = std::make_shared<const Line>(asFurniture(flow.first().line));
    }
    for (const NumberedItem &numbered : section.items) {
        const ItemColumns own = columnsFor(numbered, columns);
        Flow lines = find(m_items, numbered.item, own)->flow;
        if (lines.isEmpty())
            continue;
        lines.first().spaceBefore =
            numbered.nesting == NumberedItem::Nesting::Member ? spacing / 2 : spacing;
        if (numbered.nesting == NumberedItem::Nesting::Head)
            keepWithNext(lines);
        addNumber(lines.first().line, numbered.number, own);
        for (FlowLine &line : lines)
            line.head = repeatedHead;
        flow += std::move(lines);
    }
    return flow;
}

/// The number joins the item's own list item, or the first cell of its row.
void SectionLayout::addNumber(Line &line, const QString &number, const ItemColumns &columns) const
{
    Label label = m_numbers.value(number);
    if (label.lines.isEmpty() || line.runs.isEmpty())
        return;
    NodePtr holder = line.runs.first().node;
    while (holder->parent && holder->parent->role != Role::Row)
        holder = holder->parent;
    const NodePtr node =
        makeNode(holder->role == Role::ListItem ? Role::Label : Role::Text, holder);
    for (GlyphRun &run : label.lines.first().runs)
        run.node = node;
    label.lines.first().origin.setX(
        std::max(columns.number.left, columns.number.right() - label.width));
    prependLabel(line, label.lines);
}

double SectionLayout::widestNumber(std::span<const DocumentSection> sections) const
{
    double width = 0;
    for (const DocumentSection &section : sections) {
        for (const NumberedItem &item : section.items)
            width = std::max(width, m_numbers.value(item.number).width);
    }
    return std::min(width, m_column.width / 2);
}

} // namespace cursus
