#include "layout/table_layout.h"

#include "layout/line_joining.h"
#include "layout/table_widths.h"

namespace cursus {
namespace {

constexpr double tableTextSize = 0.95;
constexpr QRgb hairline = 0xffc4c4c4;
/// A row of up to this many lines is never split.
constexpr qsizetype longestWholeRow = 12;

TextStyle styleOf(const TableCell &cell, const NodePtr &parent)
{
    return {.size = tableTextSize,
            .alignment = cell.isFlushRight ? Qt::AlignRight : Qt::AlignLeft,
            .parent = parent};
}

} // namespace

QList<TableCell> placeTableCells(const QList<TableColumn> &columns, const Column &whole,
                                 const Shaper &shaper)
{
    const auto count = double(columns.size());
    const double gap = std::min(shaper.em(columnGap), whole.width / count / 5);
    const QList<double> widths =
        tableWidths(columns, whole.width - (gap * (count - 1)), [&](const RichText &text) {
            return shaper.widthOf(text, {.size = tableTextSize, .alignment = Qt::AlignRight});
        });
    QList<TableCell> cells;
    double left = whole.left;
    for (qsizetype i = 0; i < columns.size(); ++i) {
        cells.append({columns[i].cell, {left, widths[i]}, columns[i].isFlushRight});
        left += widths[i] + gap;
    }
    return cells;
}

Line layOutTableHead(const QList<TableColumn> &columns, const QList<TableCell> &cells,
                     const Shaper &shaper)
{
    const Theme &theme = shaper.theme();
    const NodePtr row = makeNode(Role::Row);
    Line head;
    for (qsizetype i = 0; i < cells.size(); ++i) {
        TextStyle style = styleOf(cells[i], makeNode(Role::HeadCell, row, int(i)));
        style.color = theme.mutedColor;
        const RichText text(columns[i].head);
        double top = 0;
        const RichText strong = theme.bold ? text.bold() : text.emphasised();
        for (const Line &line : shaper.shape(strong, style, cells[i].column)) {
            overlay(head, line, top);
            top += line.height;
        }
    }
    const double left = cells.first().column.left;
    const QRectF rule(left, head.height + 1, cells.last().column.right() - left, 0.4);
    head.rules.append({rule, theme.mutedColor.rgb()});
    head.height = rule.bottom();
    return head;
}

Flow layOutTableRow(const Item &item, const QList<TableCell> &cells, const Shaper &shaper)
{
    const NodePtr row = makeNode(Role::Row);
    QList<QList<Line>> stacks(cells.size());
    for (qsizetype i = 0; i < cells.size(); ++i) {
        const TextStyle style = styleOf(cells[i], makeNode(Role::Cell, row, int(i)));
        for (const FlowLine &line :
             layOutText(item.cells.value(cells[i].cell), cells[i].column, shaper, style))
            stacks[i].append(line.line);
    }
    Flow flow;
    addParagraph(flow, sideBySide(stacks), 0);
    if (flow.isEmpty())
        return flow;
    if (flow.size() <= longestWholeRow)
        keepWithNext(flow);
    FlowLine &last = flow.last();
    last.keepWithNext = false;
    const double left = cells.first().column.left;
    const QRectF rule(left - last.line.origin.x(), last.line.height + shaper.em(0.25),
                      cells.last().column.right() - left, 0.25);
    last.line.rules.append({rule, hairline});
    last.line.height = rule.bottom();
    return flow;
}

Flow layOutSmallTable(const DocumentSection &table, const Column &column, const Shaper &shaper)
{
    double needed = 0;
    for (const TableColumn &each : table.columns) {
        double width = shaper.widthOf(RichText(each.head).bold());
        for (const RichText &line : each.longestLines)
            width = std::max(width, shaper.widthOf(line));
        needed += width + shaper.em(2 * columnGap);
    }
    const QList<TableCell> cells =
        placeTableCells(table.columns, {column.left, std::min(needed, column.width)}, shaper);
    Flow flow{{layOutTableHead(table.columns, cells, shaper), shaper.em(0.4)}};
    for (const NumberedItem &row : table.items) {
        Flow lines = layOutTableRow(*row.item, cells, shaper);
        lines.first().spaceBefore = shaper.em(0.2);
        flow += lines;
    }
    if (flow.size() <= longestWholeRow)
        keepWithNext(flow);
    flow.last().keepWithNext = false;
    // The entries that follow keep their distance.
    flow.last().line.height += shaper.em(0.5);
    return flow;
}

} // namespace cursus
