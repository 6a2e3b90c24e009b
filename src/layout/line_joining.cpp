#include "layout/line_joining.h"

#include "layout/fonts.h"

#include <algorithm>
#include <mutex>

namespace cursus {
namespace {

quint32 spaceIn(const FontKey &font)
{
    static std::mutex mutex;
    static QHash<FontKey, quint32> known;
    const std::scoped_lock lock(mutex);
    if (!known.contains(font))
        known.insert(font, FontCache().font(font).glyphIndexesForString(" ").value(0));
    return known.value(font);
}

/// Stretches the line's last character up to its neighbour, with a space that stands for no text.
/// Tools that guess columns from gaps would otherwise part a date from its entry.
void bridge(Line &line, const Line &neighbour)
{
    if (line.runs.isEmpty() || neighbour.runs.isEmpty())
        return;
    GlyphRun &last = *std::ranges::max_element(line.runs, {}, &GlyphRun::right);
    const double start = std::ranges::min(neighbour.runs, {}, &GlyphRun::left).left
                         + neighbour.origin.x() - line.origin.x();
    // As a share of the font's size: that of a font for code.
    constexpr double widestSpace = 0.6;
    const double x = start - (widestSpace * last.font.size / unitsPerPoint);
    if (x <= last.right)
        return;
    if (const quint32 space = spaceIn(last.font); space != 0)
        last.glyphs.append({space, float(x), last.glyphs.constLast().y, 0});
}

} // namespace

void shift(GlyphRun &run, QPointF by)
{
    run.left += by.x();
    run.right += by.x();
    for (Glyph &glyph : run.glyphs) {
        glyph.x += float(by.x());
        glyph.y += float(by.y());
    }
    for (QRectF &bar : run.bars)
        bar.translate(by);
}

void overlay(Line &line, const Line &other, double top)
{
    const QPointF offset(other.origin.x() - line.origin.x(), top);
    for (GlyphRun run : other.runs) {
        shift(run, offset);
        line.runs.append(run);
    }
    for (Drawing drawing : other.drawings) {
        drawing.path.translate(offset);
        line.drawings.append(drawing);
    }
    line.height = std::max(line.height, top + other.height);
}

void prependLabel(Line &line, const QList<Line> &label)
{
    if (label.isEmpty())
        return;
    Line first = label.first();
    bridge(first, line);
    const QList<GlyphRun> own = std::exchange(line.runs, {});
    overlay(line, first);
    line.runs += own;
}

QList<Line> sideBySide(const QList<QList<Line>> &columns)
{
    constexpr qsizetype mostUnparted = 6;
    QList<QList<Line>> filled = columns;
    filled.removeIf([](const QList<Line> &column) { return column.isEmpty(); });
    if (filled.size() < 2)
        return filled.value(0);

    for (qsizetype i = 1; i < filled.size(); ++i) {
        if (filled[i - 1].size() == 1)
            bridge(filled[i - 1].first(), filled[i].first());
    }

    const qsizetype rows = std::ranges::max(filled, {}, &QList<Line>::size).size();
    QList<Line> lines(rows <= mostUnparted ? 1 : rows);
    for (const QList<Line> &column : std::as_const(filled)) {
        double top = 0;
        for (qsizetype i = 0; i < column.size(); ++i) {
            if (lines.size() == 1)
                overlay(lines.first(), column[i], top);
            else
                overlay(lines[i], column[i]);
            top += column[i].height;
        }
    }
    lines.first().rows = int(rows / lines.size());
    return lines;
}

Line asFurniture(Line line)
{
    const NodePtr node = makeNode(Role::Furniture);
    for (GlyphRun &run : line.runs) {
        run.node = node;
        run.link.clear();
    }
    return line;
}

} // namespace cursus
