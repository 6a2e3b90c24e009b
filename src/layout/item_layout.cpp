#include "layout/item_layout.h"

namespace cursus {
namespace {

/// An entry of up to this many lines is never split.
constexpr qsizetype shortEntry = 4;

QList<Line> sideBySide(QList<Line> left, const QList<Line> &right)
{
    for (qsizetype i = 0; i < right.size(); ++i) {
        if (i < left.size())
            overlay(left[i], right[i]);
        else
            left.append(right[i]);
    }
    return left;
}

/// `aside` stands flush right, and wraps too where it would take much of the line.
QList<Line> row(const RichText &text, const RichText &aside, const Column &column,
                const Shaper &shaper)
{
    const TextStyle asideStyle{.color = shaper.theme().mutedColor, .alignment = Qt::AlignRight};
    const double width = std::min(shaper.widthOf(aside), column.width * 0.4);
    const double gap = width > 0 ? shaper.em(1.2) : 0;
    return sideBySide(shaper.shape(text, {}, column.narrowed(width + gap)),
                      shaper.shape(aside, asideStyle, {column.right() - width, width}));
}

QList<Line> headOf(const Item &item, const ItemColumns &columns, const Shaper &shaper)
{
    const Column &column = columns.text;
    Item styled = item;
    styled.title = item.title.bold();
    switch (item.shape) {
    case Item::Shape::Stacked:
        if (item.subtitle.isBlank())
            return row(RichText::join({styled.title, item.place}, ", "), item.date, column, shaper);
        return row(styled.title, item.date, column, shaper)
               + row(item.subtitle.emphasised(), RichText(item.place).emphasised(), column, shaper);
    case Item::Shape::Labelled:
        if (!item.title.isBlank() && !item.subtitle.isBlank()) {
            return sideBySide(shaper.shape(styled.title, {}, {column.left, columns.labelWidth}),
                              shaper.shape(item.subtitle, {},
                                           column.indented(columns.labelWidth + shaper.em(1.2))));
        }
        [[fallthrough]];
    case Item::Shape::RunIn:
        return row(styled.runningLine(), item.date, column, shaper);
    case Item::Shape::Reference:
        break;
    }
    return shaper.shape(RichText::join({item.title, item.footer()}, " "), {}, column);
}

} // namespace

void prependLabel(Line &line, const QList<Line> &label)
{
    if (label.isEmpty())
        return;
    const QList<GlyphRun> own = std::exchange(line.runs, {});
    overlay(line, label.first());
    line.runs += own;
}

Flow layOutText(const LongText &text, const Column &column, const Shaper &shaper)
{
    const double step = shaper.em(1.15);
    const TextStyle signStyle{.color = shaper.theme().accentColor, .role = Role::Bullet};
    Flow flow;
    for (const Block &block : text) {
        const Column indented = column.indented(step * int(block.level));
        QList<Line> lines = shaper.shape(block.text, {}, indented);
        if (block.isBullet() && !lines.isEmpty()) {
            const QString sign = block.level == Block::Level::Bullet ? QString("•") : QString("–");
            prependLabel(lines.first(),
                         shaper.shape(sign, signStyle, {indented.left - (step * 0.75), step}));
        }
        // Paragraphs of prose need more air between them than one-line facts do.
        const bool isProse = !block.isBullet() && lines.size() > 1 && flow.size() > 1;
        addParagraph(flow, lines, shaper.em(shaper.theme().paragraphSpacing * (isProse ? 2.5 : 1)));
    }
    return flow;
}

Flow layOutItem(const Item &item, const ItemColumns &columns, const Shaper &shaper)
{
    Flow flow;
    addParagraph(flow, headOf(item, columns, shaper), 0);
    Flow rest = layOutText(item.body, columns.text, shaper);
    if (item.shape != Item::Shape::Reference) {
        addParagraph(
            rest, shaper.shape(item.footer(), {.color = shaper.theme().mutedColor}, columns.text),
            shaper.em(shaper.theme().paragraphSpacing));
    }
    if (flow.size() <= shortEntry)
        keepWithNext(flow);
    flow += rest;
    if (flow.size() <= shortEntry)
        keepWithNext(flow);
    for (FlowLine &line : flow)
        line.line.entry = item.entry;
    if (!flow.isEmpty())
        flow.last().keepWithNext = false;
    return flow;
}

} // namespace cursus
