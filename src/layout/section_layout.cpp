#include "layout/section_layout.h"

#include "base/all_cores.h"
#include "base/plain_text.h"
#include "layout/line_joining.h"
#include "layout/proportions.h"
#include "layout/table_layout.h"
#include "layout/themed_rows.h"

#include <algorithm>
#include <ranges>

namespace cursus {

namespace {

/// An introduction of up to this many lines, such as a legend, stays with the first entry.
constexpr qsizetype longestKeptIntro = 6;

/// From the left edge of one item to that of the next beside it.
double strideOf(const DocumentSection &section, const Column &body, const Shaper &shaper)
{
    return (body.width + shaper.em(columnGap)) / section.itemsAcross();
}

Flow inOneRow(const QList<Flow> &items, double left, double stride)
{
    QList<QList<Line>> stacks;
    QList<std::pair<double, EntryId>> entriesBeside;
    for (const Flow &item : items) {
        if (!stacks.isEmpty())
            entriesBeside.append(
                {left + (stride * double(stacks.size())), item.value(0).line.entry});
        QList<Line> stack;
        for (const FlowLine &each : item) {
            stack.append(each.line);
            stack.last().origin.rx() += stride * double(stacks.size());
        }
        stacks.append(stack);
    }
    QList<Line> lines = sideBySide(stacks);
    for (Line &line : lines) {
        line.entry = items.first().value(0).line.entry;
        line.entriesBeside = entriesBeside;
    }
    Flow flow;
    addParagraph(flow, lines, 0);
    return flow;
}

/// No short row of a table stands alone under the head, on its first page or on its last.
void keepOuterRowsInPairs(Flow &rows)
{
    constexpr int mostLines = 6;
    if (rows.size() < 2)
        return;
    for (const qsizetype i : {qsizetype(0), rows.size() - 2}) {
        const bool areWholeRows = rows[i].line.entry != rows[i + 1].line.entry
                                  && rows.value(i + 2).line.entry != rows[i + 1].line.entry
                                  && rows.value(i - 1).line.entry != rows[i].line.entry;
        if (areWholeRows && rows[i].line.rows + rows[i + 1].line.rows <= mostLines)
            rows[i].keepWithNext = true;
    }
}

/// The year is printed again only where the line begins a page.
void dropYear(FlowLine &first, const Column &margin)
{
    first.atTop = std::make_shared<const Line>(first.line);
    const double end = margin.right() - first.line.origin.x();
    first.line.runs.removeIf([&](const GlyphRun &run) { return run.left < end; });
}

/// A heading that follows its parent's takes less space, and hands its page break to the parent.
void followParent(Flow &flow, FlowLine &first, double space)
{
    first.spaceBefore = flow.last().line.height > 0 ? space : 0;
    if (!first.startsPage)
        return;
    first.startsPage = false;
    const auto beforeParent =
        std::ranges::find_if_not(flow | std::views::reverse, &FlowLine::keepWithNext);
    beforeParent.base()->startsPage = true;
}

} // namespace

SectionLayout::SectionLayout(const Theme &theme, const QString &language, const Column &column)
    : m_shaper(theme, language)
    , m_columns(column, theme)
{
}

Flow SectionLayout::layOut(const Document &document, PictureCache &pictures)
{
    const QList<DocumentSection> &sections = document.sections;
    const bool hasThirdLevel = std::ranges::contains(sections, 3, &DocumentSection::level);
    const double spacing = m_shaper.em(m_shaper.theme().headingSpacing);
    shapeNumbers(sections);
    const QList<ItemColumns> columns = columnsFor(sections);
    shapeItems(sections, columns);
    m_prose.beginRound(document.isProse);
    Flow flow;
    // One main section with its subsections, beside which its heading may hang.
    Flow main;
    double overhang = 0;
    // For a page that opens with a subheading.
    QList<Line> continued;
    // Of the section and those above it.
    QStringList titles;
    for (qsizetype i = 0; i < sections.size(); ++i) {
        const DocumentSection &section = sections[i];
        SetHeading head =
            layOutHeading(section, hasThirdLevel && section.level == 2, m_columns, m_shaper);
        overhang = std::max(overhang, head.overhang);
        titles.resize(section.level);
        titles.last() = section.title;
        const QString title = joinFilled(titles.mid(titles.size() - 2), " · ");
        Flow own = body(section, title, m_prose.layOut(section, m_columns.body, m_shaper, pictures),
                        columns[i], document.continuedPattern);
        const int nextLevel = i + 1 < sections.size() ? sections[i + 1].level : 1;
        if (section.items.isEmpty() && nextLevel > section.level && own.size() <= longestKeptIntro)
            keepWithNext(own);
        if (!own.isEmpty() && !head.flow.isEmpty())
            own.first().spaceBefore =
                head.overhang > 0 ? 0 : spacing * (section.level == 1 ? 1 : 0.6);
        if (!main.isEmpty() && main.last().keepWithNext && !head.flow.isEmpty())
            followParent(main, head.flow.first(), spacing);
        if (section.level == 1)
            continued = layOutContinued(document.continuedPattern.arg(section.title),
                                        m_columns.body, m_shaper);
        else if (!head.flow.isEmpty())
            head.flow.first().heads = continued;
        head.flow += std::move(own);
        for (FlowLine &line : head.flow) {
            line.line.section = section.section;
            main.append(std::move(line));
        }
        if (nextLevel == 1) {
            makeRoomBelowFirst(main, std::exchange(overhang, 0));
            flow += std::exchange(main, {});
        }
    }
    return framed(std::move(flow), document, pictures);
}

/// A letter's closing never stands alone on a page.
Flow SectionLayout::framed(Flow text, const Document &document, PictureCache &pictures) const
{
    if (!document.isProse)
        return text;
    const auto blocks = [&](const QList<TextBlock> &all) {
        Flow flow = layOutBlocks(all, document.closing.signatureDescription, m_columns.body,
                                 m_shaper, pictures);
        for (FlowLine &line : flow)
            line.line.section = document.sections.value(0).section;
        return flow;
    };
    Flow postscript;
    while (document.hasPostscript && !text.isEmpty()
           && text.last().line.section == document.sections.last().section)
        postscript.prepend(text.takeLast());
    if (!text.isEmpty() && !document.ending.isEmpty())
        text.last().keepWithNext = true;
    Flow flow = blocks(document.opening) + text + blocks(document.ending) + postscript;
    if (!flow.isEmpty())
        flow.first().spaceBefore = m_shaper.em(2);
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
        const QList<Line> lines = m_shaper.shape(number, style, m_columns.page);
        return Label{lines.size() > 1 ? m_shaper.widthOf(number, style) : m_shaper.widthOf(lines),
                     lines};
    };
    const QList<Label> labels = mappedOnAllCores(fresh, shape);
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
            const LaidOut *known = find(earlier, numbered.item, own);
            if (known && known->number == numbered.number)
                m_items.insert(numbered.item.get(), *known);
            else
                fresh.append({numbered.item, own, known ? known->flow : Flow(), numbered.number});
        }
    }
    const auto shape = [this](LaidOut laidOut) {
        const Item &item = *laidOut.item;
        const ItemColumns &own = laidOut.columns;
        if (laidOut.flow.isEmpty()) {
            laidOut.flow = own.cells.isEmpty() ? layOutItem(item, own, m_shaper)
                                               : layOutTableRow(item, own.cells, m_shaper);
            for (FlowLine &line : laidOut.flow)
                line.line.entry = item.entry;
        }
        laidOut.numbered = withNumber(laidOut.flow.value(0).line, laidOut.number, own);
        return laidOut;
    };
    for (const LaidOut &laidOut : mappedOnAllCores(fresh, shape))
        m_items.insert(laidOut.item.get(), laidOut);
}

QList<ItemColumns> SectionLayout::columnsFor(const QList<DocumentSection> &sections) const
{
    const auto isSameSection = [](const DocumentSection &left, const DocumentSection &right) {
        return left.section == right.section;
    };
    QList<ItemColumns> columns;
    // The groups of one section share their columns.
    for (const auto groups : std::span(sections) | std::views::chunk_by(isSameSection))
        columns += QList<ItemColumns>(std::ssize(groups), columnsFor(groups));
    return columns;
}

ItemColumns SectionLayout::columnsFor(const NumberedItem &item, ItemColumns columns) const
{
    if (item.nesting == NumberedItem::Nesting::Member)
        columns.text = columns.text.indented(m_shaper.em(1));
    return columns;
}

ItemColumns SectionLayout::columnsFor(std::span<const DocumentSection> groups) const
{
    const DocumentSection &section = groups.front();
    const Column &content = m_columns.content;
    const double gap = m_shaper.em(columnGap);
    const double numberWidth = widestNumber(groups);
    const double indent = numberWidth > 0 ? numberWidth + m_shaper.em(0.5) : 0;
    if (!section.columns.isEmpty())
        return {.number = {content.left, numberWidth},
                .cells = placeTableCells(section.columns, content.indented(indent), m_shaper)};

    Column body = m_columns.body;
    if (section.itemsAcross() > 1) {
        body.width = strideOf(section, body, m_shaper) - gap;
        return {.text = body.indented(indent), .number = {body.left, numberWidth}};
    }
    const double marginWidth = widestMargin(groups);
    const auto isReference = [](const NumberedItem &numbered) {
        return numbered.item->has(ItemRow::Style::Reference);
    };
    const auto areReferences = [&](const DocumentSection &group) {
        return std::ranges::all_of(group.items, isReference);
    };
    if (body == content && marginWidth > 0)
        body = content.indented(marginWidth + gap);
    const Column margin{content.left, std::max(body.left - content.left - gap, 0.0)};
    // Where no dates need the margin, the numbers stand in it.
    if (marginWidth == 0 && numberWidth > 0 && numberWidth < margin.width
        && std::ranges::all_of(groups, areReferences))
        return {.text = body, .margin = margin, .number = margin};
    return {.text = body.indented(indent), .margin = margin, .number = {body.left, numberWidth}};
}

double SectionLayout::widestMargin(std::span<const DocumentSection> groups) const
{
    QHash<QString, RichText> texts;
    for (const DocumentSection &group : groups) {
        for (const NumberedItem &numbered : group.items) {
            for (const ItemRow &row : numbered.item->rows) {
                if (standsInMargin(row, m_shaper.theme()))
                    texts.insert(row.margin.toString(), row.margin);
            }
        }
    }
    double width = 0;
    for (const RichText &text : std::as_const(texts))
        width = std::max(width, m_shaper.widthOf(text));
    return std::min(width, m_columns.content.width * proportion::widestMargin);
}

/// Adds the section's entries to `flow`, which is its own text. `title` names it overleaf.
Flow SectionLayout::body(const DocumentSection &section, const QString &title, Flow flow,
                         const ItemColumns &columns, const QString &continuedPattern) const
{
    if (flow.size() <= longestKeptIntro && (section.totals || !section.items.isEmpty()))
        keepWithNext(flow);
    if (section.totals)
        flow += layOutSmallTable(*section.totals, m_columns.body, m_shaper);
    if (section.items.isEmpty())
        return flow;
    QList<Line> heads =
        layOutContinued(continuedPattern.arg(title),
                        section.isTable() ? m_columns.content : m_columns.body, m_shaper);
    Flow rows = items(section, columns, continuedPattern);
    if (section.isTable()) {
        const Line head = layOutTableHead(section.columns, columns.cells, m_shaper);
        flow.append({head, rows.value(0).spaceBefore * 2, true});
        heads.append(asFurniture(head));
        heads.last().height += rows.value(0).spaceBefore;
        keepOuterRowsInPairs(rows);
    }
    for (FlowLine &line : rows) {
        if (line.heads.isEmpty())
            line.heads = heads;
    }
    return std::move(flow) + std::move(rows);
}

Flow SectionLayout::items(const DocumentSection &section, const ItemColumns &columns,
                          const QString &continuedPattern) const
{
    using enum NumberedItem::Nesting;
    const double spacing = m_shaper.em(spacingFor(section, m_shaper.theme()));
    const qsizetype across = section.itemsAcross();
    Flow flow;
    flow.reserve(2 * section.items.size());
    QList<Line> nestHeads;
    for (qsizetype i = 0; i < section.items.size(); i += across) {
        const NumberedItem &numbered = section.items[i];
        QList<Flow> beside;
        for (qsizetype next = i; next < std::min(i + across, section.items.size()); ++next)
            beside.append(item(section.items[next], columns));
        Flow lines = across > 1 ? inOneRow(beside, m_columns.body.left,
                                           strideOf(section, m_columns.body, m_shaper))
                                : beside.takeFirst();
        if (lines.isEmpty())
            continue;
        lines.first().spaceBefore = spacingAbove(numbered, spacing);
        if (numbered.nesting == Head) {
            keepWithNext(lines);
            nestHeads = layOutContinued(
                continuedPattern.arg(numbered.item->rows.value(0).line().toString()), columns.text,
                m_shaper);
        } else if (numbered.nesting == Member) {
            for (FlowLine &line : lines)
                line.heads = nestHeads;
        }
        flow += std::move(lines);
    }
    return flow;
}

Flow SectionLayout::item(const NumberedItem &numbered, const ItemColumns &common) const
{
    const ItemColumns columns = columnsFor(numbered, common);
    const LaidOut &laidOut = *find(m_items, numbered.item, columns);
    Flow lines = laidOut.flow;
    if (lines.isEmpty())
        return lines;
    // Two sections may show one item under different numbers.
    lines.first().line = laidOut.number == numbered.number
                             ? laidOut.numbered
                             : withNumber(lines.first().line, numbered.number, columns);
    if (numbered.repeatsYear)
        dropYear(lines.first(), columns.margin);
    return lines;
}

/// The number joins the item's own list item, or the first cell of its row.
Line SectionLayout::withNumber(Line line, const QString &number, const ItemColumns &columns) const
{
    Label label = m_numbers.value(number);
    if (label.lines.isEmpty() || line.runs.isEmpty())
        return line;
    NodePtr holder = line.runs.constFirst().node;
    while (holder->parent && holder->parent->role != Role::Row)
        holder = holder->parent;
    const NodePtr node =
        makeNode(holder->role == Role::ListItem ? Role::Label : Role::Text, holder);
    for (GlyphRun &run : label.lines.first().runs)
        run.node = node;
    label.lines.first().origin.setX(
        std::max(columns.number.left, columns.number.right() - label.width));
    prependLabel(line, label.lines);
    return line;
}

double SectionLayout::widestNumber(std::span<const DocumentSection> sections) const
{
    double width = 0;
    for (const DocumentSection &section : sections) {
        for (const NumberedItem &item : section.items)
            width = std::max(width, m_numbers.value(item.number).width);
    }
    return std::min(width, m_columns.body.width / sections.front().itemsAcross() / 2);
}

} // namespace cursus
