#include "layout/item_layout.h"

#include "layout/line_joining.h"
#include "layout/proportions.h"
#include "layout/themed_rows.h"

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

/// Without a number, only the indent of its further lines shows where a reference ends.
double hangOf(const Item &item, const ItemColumns &columns, const Shaper &shaper)
{
    const ItemRow first = item.rows.value(0);
    const bool hangs = first.style == ItemRow::Style::Reference && first.margin.isBlank()
                       && columns.number.width == 0;
    return hangs ? shaper.em(proportion::referenceHang) : 0;
}

/// A row that is one line, with what stands at either side of it.
class RowLayout
{
public:
    RowLayout(const ItemColumns &columns, const Shaper &shaper, const NodePtr &parent)
        : m_columns(columns)
        , m_shaper(shaper)
        , m_theme(shaper.theme())
        , m_parent(parent)
    {
    }

    /// With `mayHang`, a margin that wraps reaches beside what follows, and so opens no gap.
    QList<Line> lines(const ItemRow &row, double hang, bool mayHang);
    /// How far the margin then reaches below the lines.
    double overhang() const { return m_overhang; }

private:
    QList<Line> margin(const ItemRow &row) const;

    const ItemColumns &m_columns;
    const Shaper &m_shaper;
    const Theme &m_theme;
    NodePtr m_parent;
    double m_overhang = 0;
};

QList<Line> RowLayout::margin(const ItemRow &row) const
{
    const bool isLeft = m_theme.dates == Theme::DatePlace::Left;
    const bool isLabel = row.style == ItemRow::Style::Labelled && !isLeft;
    // Dates stand flush right under the bar of a heading.
    const bool isFlushRight = isLeft && m_theme.headingStyle == Theme::HeadingStyle::Bar;
    return m_shaper.shape(row.margin,
                          {.color = isLabel ? QColor() : m_theme.mutedColor,
                           .alignment = isFlushRight ? Qt::AlignRight : Qt::AlignLeft,
                           .parent = m_parent},
                          m_columns.margin);
}

QList<Line> RowLayout::lines(const ItemRow &row, double hang, bool mayHang)
{
    const Column &column = m_columns.text;
    TextStyle style{.parent = m_parent, .hang = hang};
    if (row.style == ItemRow::Style::Reference)
        style.alignment = Qt::AlignJustify;
    // Without italics, colour sets the subtitle off from the text below it.
    if (row.style == ItemRow::Style::Subtitle && !m_theme.subtitleItalic)
        style.color = m_theme.mutedColor;
    TextStyle aside{.color = m_theme.mutedColor, .alignment = Qt::AlignRight, .parent = m_parent};
    const double width = m_shaper.widthOf(row.right, aside);

    // What would take much of the line, such as a long list of terms, stands below it.
    const bool isBelow = width > column.width * proportion::widestAside;
    const double taken = width > 0 && !isBelow ? width + m_shaper.em(columnGap) : 0;
    const QList<Line> text = m_shaper.shape(row.line(), style, column.narrowed(taken));
    const QList<Line> beside = margin(row);
    const bool isMarginBelow = row.style != ItemRow::Style::Labelled
                               && beside.size() > std::max<qsizetype>(text.size(), 2);
    QList<Line> joined = sideBySide(
        {isMarginBelow ? QList<Line>() : beside, text,
         m_shaper.shape(isBelow ? RichText() : row.right, aside, {column.right() - width, width})});
    aside.alignment = Qt::AlignLeft;
    if (isMarginBelow)
        joined += m_shaper.shape(row.margin, aside, column);
    if (isBelow)
        return joined + m_shaper.shape(row.right, aside, column);
    if (mayHang && joined.size() == 1 && !text.isEmpty() && joined.first().rows > text.size()) {
        Line &line = joined.first();
        m_overhang = line.height - (text.first().height * double(text.size()));
        line.height -= m_overhang;
    }
    return joined;
}

} // namespace

Flow layOutText(const LongText &text, const Column &column, const Shaper &shaper,
                const TextStyle &style)
{
    const bool hasNumbers = std::ranges::any_of(text, &Block::isNumbered);
    const QStringList numbers = hasNumbers ? numbersOf(text) : QStringList();
    const double step = shaper.em(hasNumbers ? 1.9 : 1.15);
    NodePtr outerBullet;
    bool wasLong = false;
    Flow flow;
    for (qsizetype i = 0; i < text.size(); ++i) {
        const Block &block = text[i];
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
            const QString bullet = isNested ? QString("–") : QString("•");
            const QString label = block.isNumbered ? numbers.value(i) : bullet;
            const double width = block.isNumbered ? shaper.widthOf(label, sign) + shaper.em(0.45)
                                                  : shaper.em(0.8625);
            prependLabel(lines.first(),
                         shaper.shape(label, sign, {indented.left - width, width + step}));
        }
        // Paragraphs of prose need more air between them than one-line facts do.
        const bool isProse = wasLong && !block.isBullet();
        wasLong = lines.size() > 1;
        addParagraph(flow, lines, shaper.em(shaper.theme().paragraphSpacing * (isProse ? 3.5 : 1)));
    }
    return flow;
}

Flow layOutItem(const Item &item, const ItemColumns &columns, const Shaper &shaper)
{
    const NodePtr parent =
        columns.number.width > 0 ? makeNode(Role::ListBody, makeNode(Role::ListItem)) : nullptr;
    const Theme &theme = shaper.theme();
    const double hang = hangOf(item, columns, shaper);
    const auto hasMargin = [](const ItemRow &row) { return !row.margin.isBlank(); };
    const bool mayHang = std::ranges::none_of(item.rows.mid(1), hasMargin);
    RichText footer = item.footer();
    RowLayout head(columns, shaper, parent);
    Flow flow;
    bool isInHead = true;
    for (ItemRow row : withThemesSubtitles(item.rows, theme)) {
        isInHead = isInHead && row.style != ItemRow::Style::Text;
        if (row.style == ItemRow::Style::Text) {
            flow += layOutText(row.text, columns.text.indented(hang), shaper,
                               {.alignment = Qt::AlignJustify, .parent = parent});
            continue;
        }
        moveFooterIntoReference(row, footer);
        addParagraph(flow,
                     head.lines(withThemesColumns(row, theme, columns.margin.width > 0), hang,
                                mayHang && flow.isEmpty()),
                     0);
        if (isInHead && rowsOf(flow) <= 2 * shortEntry)
            keepWithNext(flow);
    }
    addParagraph(flow,
                 shaper.shape(footer, {.color = theme.mutedColor, .parent = parent}, columns.text),
                 shaper.em(theme.paragraphSpacing));
    makeRoomBelowFirst(flow, head.overhang());
    if (rowsOf(flow) <= shortEntry)
        keepWithNext(flow);
    if (!flow.isEmpty())
        flow.last().keepWithNext = false;
    return flow;
}

} // namespace cursus
