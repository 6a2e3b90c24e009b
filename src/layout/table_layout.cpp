#include "layout/table_layout.h"

#include "layout/line_joining.h"

namespace cursus {
namespace {

constexpr qsizetype dateCell = 3;

TextStyle styleOf(qsizetype cell, const NodePtr &parent, const Theme &theme)
{
    const bool isDate = cell == dateCell;
    return {.size = 0.95,
            .color = isDate ? theme.mutedColor : QColor(),
            .alignment = isDate ? Qt::AlignRight : Qt::AlignLeft,
            .parent = parent};
}

} // namespace

QList<Column> tableColumns(const QStringList &heads, const Column &whole, double gap)
{
    const QList<double> shares{3, 2.6, 3.4, 2};
    double sum = 0;
    for (qsizetype i = 0; i < heads.size(); ++i)
        sum += heads[i].isEmpty() ? 0 : shares[i];
    QList<Column> columns(heads.size());
    double left = whole.left;
    for (qsizetype i = 0; i < heads.size(); ++i) {
        if (heads[i].isEmpty())
            continue;
        columns[i] = {left, ((whole.width + gap) * shares[i] / sum) - gap};
        left = columns[i].right() + gap;
    }
    return columns;
}

Line layOutTableHead(const QStringList &heads, const QList<Column> &columns, const Shaper &shaper)
{
    const NodePtr row = makeNode(Role::Row);
    Line head;
    QRectF rule;
    for (qsizetype i = 0; i < heads.size(); ++i) {
        TextStyle style = styleOf(i, makeNode(Role::HeadCell, row, int(i)), shaper.theme());
        style.color = shaper.theme().mutedColor;
        double top = 0;
        for (const Line &line : shaper.shape(RichText(heads[i]).bold(), style, columns[i]))
            overlay(head, line, std::exchange(top, top + line.height));
        if (columns[i].width > 0)
            rule |= QRectF(columns[i].left, 0, columns[i].width, 0.3);
    }
    head.rules.append({rule.translated(0, head.height + 1), shaper.theme().mutedColor.rgb()});
    head.height += 1 + rule.height();
    return head;
}

Flow layOutTableRow(const Item &item, const QList<Column> &columns, const Shaper &shaper)
{
    const NodePtr row = makeNode(Role::Row);
    const QList<LongText> cells = item.cells();
    QList<QList<Line>> stacks(cells.size());
    for (qsizetype i = 0; i < cells.size(); ++i) {
        const TextStyle style = styleOf(i, makeNode(Role::Cell, row, int(i)), shaper.theme());
        for (const FlowLine &line : layOutText(cells[i], columns[i], shaper, style))
            stacks[i].append(line.line);
    }
    Flow flow;
    addParagraph(flow, sideBySide(stacks), 0);
    return flow;
}

} // namespace cursus
