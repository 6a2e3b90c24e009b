#include "output/docx/docx_entries.h"

#include "layout/line_joining.h"
#include "layout/proportions.h"
#include "layout/table_widths.h"
#include "layout/themed_rows.h"

#include <QRegularExpression>

namespace cursus {
namespace {

/// "J" and 12 for "[J12]". The count is 0 for any other label.
std::pair<QString, int> partsOfNumber(const QString &number)
{
    static const QRegularExpression pattern(R"(^\[([^%]*?)([1-9]\d{0,5})\]$)");
    const QRegularExpressionMatch match = pattern.match(number);
    return {match.captured(1), match.captured(2).toInt()};
}

/// Word can number only upwards, and only at the start of a line.
bool countsUp(const DocumentSection &section)
{
    QHash<QString, int> last;
    for (const NumberedItem &numbered : section.items) {
        const auto [letters, count] = partsOfNumber(numbered.number);
        const ItemRow first = numbered.item->rows.value(0);
        if (count == 0 || count != last.value(letters, count - 1) + 1
            || first.style == ItemRow::Style::Text || !first.margin.isBlank())
            return false;
        last.insert(letters, count);
    }
    return true;
}

QString styleOf(const ItemRow &row, bool isMember)
{
    using enum ItemRow::Style;
    if (row.style == Reference)
        return "Bibliography";
    if (row.style == Subtitle)
        return "EntrySubtitle";
    if (isMember)
        return "EntryRole";
    return row.style == Title ? QString("EntryTitle") : QString("EntryLine");
}

} // namespace

DocxEntries::DocxEntries(DocxParagraphs &out, const Shaper &shaper, const PageColumns &columns)
    : m_out(out)
    , m_shaper(shaper)
    , m_theme(shaper.theme())
    , m_columns(columns)
{
}

double DocxEntries::widthOf(const RichText &text)
{
    if (text.isBlank())
        return 0;
    if (!text.isPlain())
        return m_shaper.widthOf(text);
    double &width = m_widths[text.toString()];
    if (width == 0)
        width = m_shaper.widthOf(text);
    return width;
}

DocxEntries::Stops DocxEntries::stopsFor(const DocumentSection &section)
{
    const Column &content = m_columns.content;
    const double gap = m_shaper.em(columnGap);
    QString longestNumber;
    double widestMargin = 0;
    double widestRight = 0;
    for (const NumberedItem &numbered : section.items) {
        if (numbered.number.size() > longestNumber.size())
            longestNumber = numbered.number;
        for (const ItemRow &row : numbered.item->rows) {
            const double width = standsInMargin(row, m_theme) ? widthOf(row.margin) : 0;
            if (width <= content.width * proportion::widestMargin)
                widestMargin = std::max(widestMargin, width);
            if (const double right = widthOf(row.right);
                right <= m_columns.body.width * proportion::widestAside)
                widestRight = std::max(widestRight, right);
        }
    }
    double left = m_columns.body.left;
    if (m_columns.body == content && widestMargin > 0)
        left += widestMargin + gap;
    const double hang = longestNumber.isEmpty() ? 0 : widthOf(longestNumber) + m_shaper.em(0.7);
    const bool isReferences =
        !section.items.isEmpty() && section.items.first().item->has(ItemRow::Style::Reference);
    // Where no dates need the margin, the numbers stand in it.
    if (isReferences && widestMargin == 0 && hang < left - content.left)
        return {content.left, 0, left - hang, left, content.right(), widestRight};
    return {content.left,
            std::max(left - content.left - (gap / 2), 0.0),
            left,
            left + hang,
            content.right(),
            widestRight};
}

int DocxEntries::listFor(const QString &number, const Stops &stops)
{
    const auto [letters, count] = partsOfNumber(number);
    auto &[list, next] = m_openLists[letters];
    if (count != next)
        list = m_out.addList(
            {0, u'[' + letters + "%1]", count, stops.text, stops.text - stops.number});
    next = count + 1;
    return list;
}

/// What is too long for its column stands below the line.
void DocxEntries::writeRow(ItemRow row, const QString &number, const Stops &stops,
                           DocxFormat format)
{
    QList<RichText> below;
    if (widthOf(row.margin) > stops.marginWidth && row.style == ItemRow::Style::Labelled) {
        row.text = {{row.runningLine()}};
        row.margin = {};
    }
    if (widthOf(row.margin) > stops.marginWidth)
        below.append(std::exchange(row.margin, {}));
    if (widthOf(row.right) > (stops.width - stops.text) * proportion::widestAside)
        below.append(std::exchange(row.right, {}));

    QList<RichText> texts{row.line()};
    format.left = stops.text;
    if (!number.isEmpty()) {
        format.hang = stops.text - stops.number;
        if (format.list == 0)
            texts.prepend(number);
    }
    if (!row.margin.isBlank()) {
        format.tab = number.isEmpty() ? 0 : stops.number;
        format.hang = stops.text - stops.margin;
        texts.prepend(row.margin);
    } else if (row.style == ItemRow::Style::Reference && number.isEmpty() && stops.marginWidth == 0
               && format.spaceBefore) {
        format.hang = m_shaper.em(proportion::referenceHang);
        format.left += format.hang;
    }
    const DocxFormat underneath{
        .style = "EntryText", .keepsWithNext = format.keepsWithNext, .left = stops.text};
    format.keepsWithNext = format.keepsWithNext || !below.isEmpty();
    // With some room to spare, for a font that is not quite the one measured.
    const double room = (stops.width - stops.text - widthOf(row.right)) * 0.9;
    // A line that would fit even in wide letters need not be measured.
    constexpr double wideLetter = 0.7;
    if (row.right.isBlank())
        m_out.write(format, texts);
    else if (m_shaper.em(double(row.line().toString().size()) * wideLetter) < room
             || widthOf(row.line()) < room)
        m_out.write(format, texts << row.right);
    else
        writeBeside(texts, row.right, stops, format);
    m_out.write(underneath, {RichText::join(below, " · ")});
}

/// A line that may wrap gets a cell of its own, so that it cannot run into the date. A right indent
/// will not do, because LibreOffice shows nothing at a tab stop beyond it.
void DocxEntries::writeBeside(const QList<RichText> &texts, const RichText &right,
                              const Stops &stops, DocxFormat format)
{
    const double aside = stops.rightWidth + m_shaper.em(columnGap);
    format.left -= stops.margin;
    format.tab -= stops.margin;
    m_out.beginTable("DatedLines", {stops.width - stops.margin - aside, aside}, stops.margin);
    m_out.writeRow(false, 2, [&](qsizetype cell) {
        if (cell == 0)
            return m_out.write(format, texts);
        m_out.write(
            {.style = format.style, .spaceBefore = format.spaceBefore, .isFlushRight = true},
            {right});
    });
    m_out.endTable();
}

void DocxEntries::writeItem(const NumberedItem &numbered, Stops stops, double space, bool isCounted)
{
    const bool isMember = numbered.nesting == NumberedItem::Nesting::Member;
    if (isMember) {
        stops.number += m_shaper.em(1);
        stops.text += m_shaper.em(1);
    }
    QString number = numbered.number;
    RichText footer = numbered.item->footer();
    std::optional<double> spaceBefore = space;
    const QList<ItemRow> rows = withThemesSubtitles(numbered.item->rows, m_theme);
    for (qsizetype i = 0; i < rows.size(); ++i) {
        ItemRow row = withThemesColumns(rows[i], m_theme, stops.marginWidth > 0);
        moveFooterIntoReference(row, footer);
        if (i == 0 && numbered.repeatsYear && stops.marginWidth > 0)
            row.margin = {};
        DocxFormat format{.style = "EntryText", .spaceBefore = spaceBefore, .left = stops.text};
        if (row.style == ItemRow::Style::Text) {
            m_out.write(format, {number});
            m_out.writeText(row.text, format);
        } else {
            format.style = styleOf(row, isMember);
            format.keepsWithNext =
                i + 1 < rows.size() || numbered.nesting == NumberedItem::Nesting::Head;
            format.list = isCounted && i == 0 ? listFor(number, stops) : 0;
            writeRow(row, number, stops, format);
        }
        number.clear();
        spaceBefore.reset();
    }
    m_out.write({.style = "EntryText", .spaceBefore = spaceBefore, .left = stops.text},
                {RichText::join({number, footer}, " ")});
}

void DocxEntries::writeTable(const DocumentSection &section, bool fillsWidth)
{
    // The cells' margins, and some room for a font that is not quite the one measured.
    const double padding = m_shaper.em(1);
    const Column &column = fillsWidth ? m_columns.content : m_columns.body;
    const auto measure = [&](const RichText &text) { return m_shaper.widthOf(text) + padding; };
    const QList<TableColumn> &columns = section.columns;
    const double numbers = widthOf(section.items.value(0).number);
    QList<double> widths = tableWidths(columns, column.width - numbers, measure);
    widths.first() += numbers;
    m_out.beginTable("Entries", widths, column.left);
    const auto writeCells = [&](const QList<LongText> &cells, bool isHead) {
        m_out.writeRow(isHead, cells.size(), [&](qsizetype i) {
            m_out.writeText(cells[i], {.style = "TableText",
                                       .keepsWithNext = isHead,
                                       .isFlushRight = columns[i].isFlushRight});
        });
    };
    QList<LongText> heads;
    for (const TableColumn &each : columns)
        heads.append(LongText{{RichText(each.head).bold()}});
    writeCells(heads, true);
    for (const NumberedItem &numbered : section.items)
        writeCells(section.cellsOf(numbered), false);
    m_out.endTable();
}

void DocxEntries::writeGrid(const DocumentSection &section)
{
    const int across = section.itemsAcross();
    const double width = m_columns.body.width / across;
    const Stops whole = stopsFor(section);
    const double space = m_shaper.em(spacingFor(section, m_theme));
    m_out.beginTable("EntryGrid", QList<double>(across, width), m_columns.body.left);
    for (qsizetype start = 0; start < section.items.size(); start += across) {
        m_out.writeRow(false, across, [&](qsizetype i) {
            // Without width, nothing stands at the right, where a cell has no tab stop.
            if (start + i < section.items.size())
                writeItem(section.items[start + i], {.text = whole.text - whole.number}, space,
                          false);
        });
    }
    m_out.endTable();
}

void DocxEntries::write(const DocumentSection &section, double firstSpace)
{
    if (section.items.isEmpty())
        return;
    if (section.isTable())
        return writeTable(section, true);
    if (section.itemsAcross() > 1)
        return writeGrid(section);
    const Stops stops = stopsFor(section);
    const bool hasDatesBefore = m_theme.dates == Theme::DatePlace::Left && stops.marginWidth > 0;
    const bool isCounted = !hasDatesBefore && countsUp(section);
    const double space = m_shaper.em(spacingFor(section, m_theme));
    for (const NumberedItem &item : section.items)
        writeItem(item, stops,
                  &item == &section.items.first() ? firstSpace : spacingAbove(item, space),
                  isCounted);
}

} // namespace cursus
