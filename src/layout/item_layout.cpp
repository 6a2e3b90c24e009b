#include "layout/item_layout.h"

#include "layout/line_joining.h"

namespace cursus {
namespace {

/// An entry of up to this many lines is never split.
constexpr int shortEntry = 4;

int rowsOf(const Flow &flow)
{
    int rows = 0;
    for (const FlowLine &line : flow)
        rows += line.line.rows;
    return rows;
}

/// Keeps so much of the flow on the first line's page, and lengthens a flow that is too short.
void makeRoomBelowFirst(Flow &flow, double height)
{
    for (qsizetype i = 1; i < flow.size() && height > 0; ++i) {
        flow[i - 1].keepWithNext = true;
        height -= flow[i].line.height;
    }
    if (height > 0)
        flow.last().line.height += height;
}

/// Without a number, only the indent of its further lines shows where a reference ends.
double hangOf(const Item &item, const ItemColumns &columns, const Shaper &shaper)
{
    return item.shape == Item::Shape::Reference && columns.number.width == 0 ? shaper.em(1.15) : 0;
}

/// The title, the subtitle, the place and the date, where the theme has them.
class HeadLayout
{
public:
    HeadLayout(const Item &item, const ItemColumns &columns, const Shaper &shaper,
               const NodePtr &parent)
        : m_item(item)
        , m_columns(columns)
        , m_shaper(shaper)
        , m_theme(shaper.theme())
        , m_plain{.parent = parent}
    {
    }

    QList<Line> lines();
    /// How far a date in the margin reaches below the first of the lines.
    double overhang() const { return m_overhang; }

private:
    RichText subtitle() const;
    RichText oneLine() const;
    QList<Line> withAside(const RichText &text, const TextStyle &style,
                          const RichText &aside) const;
    QList<Line> inMargin(const RichText &text, const QColor &color) const;
    QList<Line> besideDate(const RichText &text);
    QList<Line> dated(const RichText &text);
    QList<Line> labelled();
    QList<Line> stacked();

    const Item &m_item;
    const ItemColumns &m_columns;
    const Shaper &m_shaper;
    const Theme &m_theme;
    TextStyle m_plain;
    double m_overhang = 0;
};

RichText HeadLayout::subtitle() const
{
    return m_theme.subtitleItalic && m_item.shape == Item::Shape::Stacked
               ? m_item.subtitle.emphasised()
               : m_item.subtitle;
}

RichText HeadLayout::oneLine() const
{
    Item styled = m_item.withBoldTitle();
    styled.subtitle = subtitle();
    return styled.runningLine();
}

/// `aside` stands flush right, and wraps too where it would take much of the line.
QList<Line> HeadLayout::withAside(const RichText &text, const TextStyle &style,
                                  const RichText &aside) const
{
    const Column &column = m_columns.text;
    const TextStyle asideStyle{
        .color = m_theme.mutedColor, .alignment = Qt::AlignRight, .parent = m_plain.parent};
    const double width = std::min(m_shaper.widthOf(aside, asideStyle), column.width * 0.4);
    const double gap = width > 0 ? m_shaper.em(columnGap) : 0;
    return sideBySide({m_shaper.shape(text, style, column.narrowed(width + gap)),
                       m_shaper.shape(aside, asideStyle, {column.right() - width, width})});
}

QList<Line> HeadLayout::inMargin(const RichText &text, const QColor &color) const
{
    return m_shaper.shape(text,
                          {.color = color, .alignment = Qt::AlignRight, .parent = m_plain.parent},
                          m_columns.margin);
}

/// A date that wraps hangs beside what follows, and so opens no gap under the title.
QList<Line> HeadLayout::besideDate(const RichText &text)
{
    const QList<Line> title = m_shaper.shape(text, m_plain, m_columns.text);
    QList<Line> joined = sideBySide({inMargin(m_item.date, m_theme.mutedColor), title});
    if (joined.size() == 1 && !title.isEmpty() && joined.first().rows > title.size()) {
        Line &line = joined.first();
        m_overhang = line.height - (title.first().height * double(title.size()));
        line.height -= m_overhang;
    }
    return joined;
}

QList<Line> HeadLayout::dated(const RichText &text)
{
    switch (m_theme.dates) {
    case Theme::DatePlace::Left:
        return besideDate(text);
    case Theme::DatePlace::Inline:
        return m_shaper.shape(RichText::join({text, m_item.date}, " | "), m_plain, m_columns.text);
    case Theme::DatePlace::Right:
        break;
    }
    return withAside(text, m_plain, m_item.date);
}

QList<Line> HeadLayout::labelled()
{
    const Column &column = m_columns.text;
    if (m_item.title.isBlank() || m_item.subtitle.isBlank()
        || m_theme.dates == Theme::DatePlace::Inline)
        return dated(oneLine());
    if (m_theme.dates == Theme::DatePlace::Left)
        return sideBySide({inMargin(m_item.title, m_theme.mutedColor),
                           m_shaper.shape(m_item.subtitle, m_plain, column)});
    return sideBySide(
        {m_shaper.shape(m_item.title.bold(), m_plain, {column.left, m_columns.labelWidth}),
         m_shaper.shape(m_item.subtitle, m_plain,
                        column.indented(m_columns.labelWidth + m_shaper.em(columnGap)))});
}

QList<Line> HeadLayout::stacked()
{
    if (m_theme.entryHead == Theme::EntryHead::Inline || m_item.subtitle.isBlank())
        return dated(oneLine());
    TextStyle style = m_plain;
    // Without italics, colour sets the subtitle off from the text below it.
    if (!m_theme.subtitleItalic)
        style.color = m_theme.mutedColor;
    const RichText place =
        m_theme.subtitleItalic ? RichText(m_item.place).emphasised() : m_item.place;
    return dated(m_item.title.bold())
           + (m_theme.dates == Theme::DatePlace::Right
                  ? withAside(subtitle(), style, place)
                  : m_shaper.shape(RichText::join({subtitle(), place}, ", "), style,
                                   m_columns.text));
}

QList<Line> HeadLayout::lines()
{
    switch (m_item.shape) {
    case Item::Shape::Stacked:
        return stacked();
    case Item::Shape::Labelled:
        return labelled();
    case Item::Shape::RunIn:
        return dated(oneLine());
    case Item::Shape::Reference:
        break;
    }
    TextStyle style = m_plain;
    style.hang = hangOf(m_item, m_columns, m_shaper);
    return m_shaper.shape(RichText::join({m_item.title, m_item.footer()}, " "), style,
                          m_columns.text);
}

} // namespace

Flow layOutText(const LongText &text, const Column &column, const Shaper &shaper,
                const TextStyle &style)
{
    const double step = shaper.em(1.15);
    NodePtr outerBullet;
    bool wasLong = false;
    Flow flow;
    for (const Block &block : text) {
        const Column indented = column.indented(step * int(block.level));
        const bool isNested = block.level == Block::Level::SubBullet;
        const NodePtr listItem =
            makeNode(Role::ListItem, isNested && outerBullet ? outerBullet : style.parent);
        TextStyle own = style;
        if (block.isBullet())
            own.parent = makeNode(Role::ListBody, listItem);
        if (!isNested)
            outerBullet = block.isBullet() ? own.parent : nullptr;

        QList<Line> lines = shaper.shape(block.text, own, indented);
        if (block.isBullet() && !lines.isEmpty()) {
            const TextStyle sign{.size = style.size,
                                 .color = shaper.theme().accentColor,
                                 .role = Role::Label,
                                 .parent = listItem};
            prependLabel(lines.first(), shaper.shape(isNested ? QString("–") : QString("•"), sign,
                                                     {indented.left - (step * 0.75), step}));
        }
        // Paragraphs of prose need more air between them than one-line facts do.
        const bool isProse = std::exchange(wasLong, lines.size() > 1) && !block.isBullet();
        addParagraph(flow, lines, shaper.em(shaper.theme().paragraphSpacing * (isProse ? 2.5 : 1)));
    }
    return flow;
}

Flow layOutItem(const Item &item, const ItemColumns &columns, const Shaper &shaper)
{
    const NodePtr parent =
        columns.number.width > 0 ? makeNode(Role::ListBody, makeNode(Role::ListItem)) : nullptr;
    Flow flow;
    HeadLayout head(item, columns, shaper, parent);
    addParagraph(flow, head.lines(), 0);
    Flow rest = layOutText(item.body, columns.text.indented(hangOf(item, columns, shaper)), shaper,
                           {.alignment = Qt::AlignJustify, .parent = parent});
    if (item.shape != Item::Shape::Reference) {
        addParagraph(rest,
                     shaper.shape(item.footer(),
                                  {.color = shaper.theme().mutedColor, .parent = parent},
                                  columns.text),
                     shaper.em(shaper.theme().paragraphSpacing));
    }
    if (rowsOf(flow) <= 2 * shortEntry)
        keepWithNext(flow);
    flow += rest;
    makeRoomBelowFirst(flow, head.overhang());
    if (rowsOf(flow) <= shortEntry)
        keepWithNext(flow);
    if (!flow.isEmpty())
        flow.last().keepWithNext = false;
    return flow;
}

} // namespace cursus
