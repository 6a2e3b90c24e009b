#include "reading/page/page_lines.h"

#include "formats/building/found_dates.h"
#include "reading/page/columns.h"
#include "reading/page/hyphens.h"
#include "reading/page/margin_headings.h"
#include "reading/page/running_heads.h"
#include "reading/page/side_cells.h"
#include "reading/text/headings.h"
#include "reading/text/lexicon.h"
#include "reading/text/line_shapes.h"
#include "reading/text/patterns.h"

namespace cursus::reading {
namespace {

/// Rows that begin closer together than this, in ems, begin at the same place.
constexpr double leastIndent = 0.4;

/// A row without its bullet.
struct MarkedRow
{
    Row row;
    /// Where the bullet was, or else the first word.
    double start = 0;
    bool hasBullet = false;
    /// It has a bullet or a number.
    bool isItem = false;
    /// The index of the cell with the most text.
    qsizetype main = 0;
    /// The space above it, in ems.
    std::optional<double> gap;

    const Cell &mainCell() const { return row.cells.at(main); }
};

/// TeX justifies a line by stretching the signs of a DOI or a web address apart: "10 . 5555 / x".
RichText withAddressesClosedUp(const RichText &text)
{
    static const QRegularExpression stretched =
        exactCase(R"((?:\b10(?= \. ?\d{4,5} ?/)|\bhttps?(?= : ?/ ?/))(?: [./:?=](?: /)* ?\S+)+)");
    std::map<qsizetype, QString> spaces;
    for (const QRegularExpressionMatch &match : stretched.globalMatch(text.toString())) {
        const QString address = match.captured();
        for (qsizetype i = 0; i < address.size(); ++i) {
            if (address[i] == u' ')
                spaces.emplace(match.capturedStart() + i, QString());
        }
    }
    return spaces.empty() ? text : text.withCharactersReplaced(spaces);
}

/// An employer, or a role with its dates, as opposed to the rest of a sentence.
bool beginsJob(const QString &text)
{
    return text.size() < 50 && !text.endsWith(u'.')
           && (isOrganization(text) || (isRole(text) && !findDates(text).isEmpty()));
}

MarkedRow withBulletTaken(Row row)
{
    static const QRegularExpression bullet =
        exactCase(R"(^(?:[•▪◦∘●○■□◆◇♦⬩❖‣·∙⋅∗➢➤►▸▹▶→⇒✓✔★\x{e000}-\x{f8ff}]+|[-–*+o§]$))");
    MarkedRow result{.start = row.left()};
    Words &words = row.cells.first().words;
    const QString first = words.first().text.toString();
    const qsizetype length = bullet.match(first).capturedLength();
    const bool hasMore = length < first.size() || words.size() > 1 || row.cells.size() > 1;
    const bool isSign = first == "§" || (first == "o" && words.size() > 1);
    result.hasBullet = length > 0 && hasMore && !isSign;
    if (result.hasBullet && length < first.size())
        words.first().text = sliced(words.first().text, length, first.size());
    else if (result.hasBullet)
        words.removeFirst();
    if (words.isEmpty())
        row.cells.removeFirst();
    result.isItem = result.hasBullet || numberLength(row.plain()) > 0;
    const auto width = [](const Cell &cell) { return cell.right() - cell.left(); };
    result.main = std::ranges::max_element(row.cells, {}, width) - row.cells.begin();
    result.row = row;
    return result;
}

Area areaOf(const MarkedRow &marked)
{
    const Row &row = marked.row;
    const double size = marked.mainCell().words.first().size;
    return {row.page, QRectF(QPointF(marked.start, row.baseline - (0.9 * size)),
                             QPointF(row.right(), row.baseline + (0.3 * size)))};
}

/// The value that this share of them lies below; 0 if there are none.
double quantileOf(QList<double> values, double share)
{
    std::ranges::sort(values);
    return values.value(qsizetype(share * double(values.size())));
}

/// Turns the rows of one column into lines.
class Unwrapper
{
public:
    Unwrapper(const Rows &rows, const Hyphens &hyphens, double usualSize, Metrics metrics);

    Lines lines();

private:
    /// Whether a row is the rest of the one above. If only perhaps, later steps decide.
    enum class Wrap { No, Perhaps, Surely };

    bool isFull(qsizetype index) const;
    bool hangsNearby(qsizetype index) const;
    bool standsApart(qsizetype index, bool goesOn, bool beginsInLowerCase) const;
    bool isInMiddleColumn(qsizetype index) const;
    Wrap wrapAt(qsizetype index) const;
    void join(const MarkedRow &next);
    void begin(qsizetype index, bool mayContinue);
    void close();

    QList<MarkedRow> m_rows;
    const Hyphens &m_hyphens;
    double m_em;
    Metrics m_metrics;
    double m_left = 0;
    double m_right = 0;

    Lines m_lines;
    /// Of the last line: its first row, and the texts of that row's cells with all that joined
    /// them.
    qsizetype m_first = 0;
    QList<RichText> m_cells;
    /// Where the bullets of the open lists are.
    QList<double> m_bullets;
};

Unwrapper::Unwrapper(const Rows &rows, const Hyphens &hyphens, double usualSize, Metrics metrics)
    : m_hyphens(hyphens)
    , m_em(usualSize)
    , m_metrics(metrics)
{
    QList<double> steps;
    QList<double> ends;
    for (qsizetype i = 0; i < rows.size(); ++i) {
        m_rows.append(withBulletTaken(rows[i]));
        if (m_rows.last().mainCell().words.size() >= 5)
            ends.append(m_rows.last().mainCell().right());
        if (i > 0 && rows[i].page == rows[i - 1].page) {
            m_rows.last().gap = (rows[i].baseline - rows[i - 1].baseline) / m_em;
            if (*m_rows.last().gap > 0.85)
                steps.append(*m_rows.last().gap);
        }
    }
    const double leading = metrics == Metrics::Counted ? 1 : std::min(quantileOf(steps, 0.2), 1.7);
    for (MarkedRow &row : m_rows)
        row.gap = row.gap.transform([&](double step) { return std::max(0.0, step - leading); });
    m_left = std::ranges::min(m_rows, {}, &MarkedRow::start).start;
    m_right = quantileOf(ends, 0.9);
}

/// True if the first word of the next row would not have fitted into this one.
bool Unwrapper::isFull(qsizetype index) const
{
    constexpr qsizetype reach = 8;
    const Cell &cell = m_rows[index].mainCell();
    const Word &word = m_rows[index + 1].mainCell().words.first();
    // Beside a column of dates, text wraps earlier than the page's does.
    double edge = 0;
    bool hasColumn = false;
    for (const MarkedRow &near : m_rows.mid(std::max<qsizetype>(index - reach, 0), 2 * reach)) {
        edge = std::max(edge, near.mainCell().right());
        hasColumn = hasColumn || near.main + 1 < near.row.cells.size();
    }
    const bool isCounted = m_metrics == Metrics::Counted;
    const double leastEdge = m_left + ((hasColumn ? 0.68 : 0.85) * (m_right - m_left));
    edge = std::clamp(edge, std::min(leastEdge, m_right), m_right);
    if (const MarkedRow &row = m_rows[index]; row.main > 0 && row.main + 1 < row.row.cells.size())
        edge = std::min(edge, row.row.cells[row.main + 1].left() - m_em);
    const double slack = isCounted ? 0.14 * (edge - m_left) : 0.9 * m_em;
    const double width = std::min(word.right - word.left, 14 * m_em);
    const bool isChinese = word.text.spans().first().text.front().script() == QChar::Script_Han;
    const double shortestWrapped = (isCounted && !isChinese ? 26 : 12) * m_em;
    const double longestWrapped = 100 * m_em;
    return cell.right() + (isChinese ? m_em : width) + slack > edge
           && cell.right() - cell.left() > shortestWrapped
           && cell.right() - cell.left() < longestWrapped;
}

/// True if a paragraph nearby begins where this row does, and has its further rows indented.
bool Unwrapper::hangsNearby(qsizetype index) const
{
    constexpr qsizetype reach = 7;
    const double start = m_rows[index].start;
    for (qsizetype i = std::max<qsizetype>(index - reach, 0);
         i < std::min(index + reach, m_rows.size() - 1); ++i) {
        const MarkedRow &next = m_rows[i + 1];
        if (std::abs(m_rows[i].start - start) < 0.3 * m_em
            && next.start > start + (leastIndent * m_em) && !next.isItem
            && next.gap.value_or(1) < widestLineGap && isFull(i))
            return true;
    }
    return false;
}

/// True if a bullet, a label, a gap or its size keeps the row from the one above.
bool Unwrapper::standsApart(qsizetype index, bool goesOn, bool beginsInLowerCase) const
{
    const MarkedRow &row = m_rows[index];
    const MarkedRow &above = m_rows[index - 1];
    const Cell &cell = row.mainCell();
    const Cell &before = above.mainCell();
    const bool hasOwnLabel = row.main > 0 && row.row.cells.first().right() < before.left() + m_em;
    const bool isInMidSentence = goesOn && beginsInLowerCase && isFull(index - 1);
    return row.hasBullet || row.row.isMarginHeading || above.row.isMarginHeading
           || row.gap.value_or(0) > (goesOn ? 0.6 : widestLineGap)
           || std::abs(cell.words.first().size - before.words.last().size) > 0.12 * m_em
           || ((row.isItem || hasOwnLabel) && !isInMidSentence)
           || cell.left() > before.right() - (8 * m_em) || before.plain().size() < 24;
}

/// True if the row has only one cell, under the text between a date and a sum, and in its font.
bool Unwrapper::isInMiddleColumn(qsizetype index) const
{
    const MarkedRow &row = m_rows[index];
    const MarkedRow &first = m_rows[m_first];
    return row.row.cells.size() == 1 && first.main > 0 && first.main + 1 < first.row.cells.size()
           && std::abs(row.start - first.mainCell().left()) < 0.1 * m_em
           && row.row.firstWord().face == m_rows[index - 1].mainCell().words.last().face;
}

Unwrapper::Wrap Unwrapper::wrapAt(qsizetype index) const
{
    static const QRegularExpression lowerStart = exactCase(
        R"(^(?!seit \d|since \d|ab \d|v[ao]n \p{Lu}|de \p{Lu})\p{Ll}+(?:[ ,.;)-]|$)|^doi:)");
    static const QRegularExpression openEnd = exactCase(
        R"((?:[,&(/]|\p{L}-| (?:and|of|the|in|for|on|at|to|by|from|than|with|und|der|für|des?|et|la|y))$)");
    static const QRegularExpression labelled = exactCase(R"(^\p{Lu}[\p{L} &/-]{2,24}: )");
    const MarkedRow &row = m_rows[index];
    const MarkedRow &above = m_rows[index - 1];
    const MarkedRow &first = m_rows[m_first];
    const QString text = row.mainCell().plain();
    const QString before = above.mainCell().plain();
    const Word &word = row.mainCell().words.first();
    const Word &last = above.mainCell().words.last();
    const bool isCounted = m_metrics == Metrics::Counted;
    const bool isLowerHeading = text.count(u' ') < 2 && !text.endsWith(u'.') && isUsualHeading(text)
                                && (before.endsWith(u'.') || !isFull(index - 1));
    const bool goesOn = (text.contains(lowerStart) && !isLowerHeading) || before.contains(openEnd);

    if (isBrokenRange(above.row.cells.first().plain(), row.row.cells.first().plain())
        && row.gap.value_or(1) < widestLineGap)
        return Wrap::Surely;
    if (standsApart(index, goesOn, text.contains(lowerStart)))
        return Wrap::No;

    const bool isFullAbove = isFull(index - 1);
    const bool isInside = row.start > first.start + (leastIndent * m_em);
    const bool isOutside = row.start < first.start - (leastIndent * m_em)
                           || (!isInside && above.start > row.start + (leastIndent * m_em));
    const bool leavesParagraph = isOutside && index - m_first > 1;
    if (goesOn && !leavesParagraph && (isFullAbove || isCounted || before.contains(openEnd)))
        return Wrap::Surely;
    if (isFullAbove && isInMiddleColumn(index))
        return Wrap::Surely;
    if (!isFullAbove || leavesParagraph || isUsualHeading(row.row.plain()) || isRowOfTags(text)
        || !labelOf(text).isEmpty() || (text.contains(labelled) && before.contains(labelled)))
        return Wrap::No;
    const bool isNextJob = first.hasBullet && before.endsWith(u'.') && beginsJob(text);
    if (!isInside && (isNextJob || (!isOutside && hangsNearby(index))))
        return Wrap::No;
    const bool isUnderOwnCell =
        row.row.cells.size() == 1 && above.main + 1 == above.row.cells.size();
    const bool keepsStyle = word.face == last.face || before.endsWith(u'.') || isInside;
    if (!isUnderOwnCell || !keepsStyle)
        return Wrap::No;
    return isInside && row.gap ? Wrap::Surely : Wrap::Perhaps;
}

/// Each cell goes on with the one above it.
void Unwrapper::join(const MarkedRow &next)
{
    const MarkedRow &first = m_rows[m_first];
    for (qsizetype i = 0; i < next.row.cells.size(); ++i) {
        const Cell &cell = next.row.cells[i];
        const auto overlap = [&](const Cell &above) {
            return std::min(above.right(), cell.right()) - std::max(above.left(), cell.left());
        };
        const qsizetype column =
            std::ranges::max_element(first.row.cells, {}, overlap) - first.row.cells.begin();
        if (overlap(first.row.cells[column]) <= 0 && i != next.main) {
            m_cells.append(cell.text());
            continue;
        }
        RichText &text = m_cells[column];
        const QString end = text.spans().last().text;
        if (end.endsWith(u'-') && m_hyphens.onlyBreaks(end, cell.plain()))
            text = sliced(text, 0, text.toString().size() - 1) + cell.text();
        else
            appendWrapped(text, cell.text());
    }
}

void Unwrapper::begin(qsizetype index, bool mayContinue)
{
    const MarkedRow &row = m_rows[index];
    const bool isUnderItem = !row.isItem && !mayContinue && index > 0 && m_rows[m_first].hasBullet
                             && m_metrics == Metrics::Typeset && row.gap.value_or(1) < widestLineGap
                             && row.row.cells.size() == 1
                             && std::abs(row.start - m_rows[m_first].row.left()) < 0.1 * m_em;
    // A line break within an item.
    mayContinue = mayContinue || isUnderItem;
    while (!mayContinue && !m_bullets.isEmpty()
           && m_bullets.last() > row.start - (leastIndent * m_em))
        m_bullets.removeLast();
    if (row.hasBullet)
        m_bullets.append(row.start);

    const Word &word = row.row.firstWord();
    const bool isTypeset = m_metrics == Metrics::Typeset;
    m_lines.append({.heading = row.row.isMarginHeading ? 2 : 0,
                    .listDepth = row.hasBullet ? std::min(int(m_bullets.size()), 2) : 0,
                    .afterGap = index == 0 || row.gap.value_or(0) > widestLineGap,
                    .gap = row.gap,
                    .indent = (row.start - m_left) / m_em,
                    .size = isTypeset ? word.size / m_em : 0,
                    .face = word.face,
                    .continues = mayContinue});
    m_first = index;
    for (const Cell &cell : row.row.cells)
        m_cells.append(cell.text());
}

void Unwrapper::close()
{
    if (!m_cells.isEmpty())
        m_lines.last().text = withAddressesClosedUp(RichText::join(m_cells, "\t"));
    m_cells.clear();
}

Lines Unwrapper::lines()
{
    // Joining takes longer as a paragraph grows, so one that never ends is cut now and then.
    constexpr qsizetype mostRows = 200;
    for (qsizetype i = 0; i < m_rows.size(); ++i) {
        const Wrap wrap = i == 0 ? Wrap::No : wrapAt(i);
        if (wrap == Wrap::Surely && i - m_first < mostRows) {
            join(m_rows[i]);
        } else {
            close();
            begin(i, wrap != Wrap::No);
        }
        if (m_metrics == Metrics::Typeset)
            m_lines.last().areas.append(areaOf(m_rows[i]));
    }
    close();
    return m_lines;
}

} // namespace

Lines linesOfPages(const QList<Words> &pages, Metrics metrics)
{
    QList<Rows> rows;
    QList<double> sizes;
    for (const Words &words : pages) {
        rows.append(rowsOf(words, int(rows.size())));
        for (const Word &word : words)
            sizes.append(word.size);
    }
    Rows running;
    if (metrics == Metrics::Typeset || pages.size() > 1)
        running = takeRunningHeads(rows);
    const QList<Rows> flows = flowsOf(rows);
    const Hyphens hyphens(flows);
    Lines lines;
    const double em = quantileOf(sizes, 0.5);
    for (Rows flow : flows) {
        if (metrics == Metrics::Typeset)
            flow = withCentredDatesRaised(flow, em);
        flow = withSideCellsWhole(withMarginHeadingsApart(flow), em);
        lines += Unwrapper(flow, hyphens, em, metrics).lines();
    }
    for (const Row &row : running)
        lines.append({.text = row.plain(), .isRunning = true});
    return lines;
}

} // namespace cursus::reading
