#include "output/page_painter.h"

#include <QGlyphRun>
#include <QPainter>

namespace cursus {
namespace {

QRectF inUnits(const QRectF &bounds, const Line &line)
{
    return {(bounds.topLeft() + line.origin) * unitsPerPoint, bounds.size() * unitsPerPoint};
}

void paintRun(QPainter &painter, const GlyphRun &run, const Line &line, FontCache &fonts)
{
    QList<quint32> indexes;
    QList<QPointF> positions;
    indexes.reserve(run.glyphs.size());
    positions.reserve(run.glyphs.size());
    for (const Glyph &glyph : run.glyphs) {
        indexes.append(glyph.index);
        positions.append((line.origin + QPointF(glyph.x, glyph.y)) * unitsPerPoint);
    }
    QGlyphRun glyphs;
    glyphs.setRawFont(fonts.font(run.font));
    glyphs.setGlyphIndexes(indexes);
    glyphs.setPositions(positions);
    painter.setPen(QColor(run.color));
    painter.drawGlyphRun({}, glyphs);
    for (const QRectF &bar : run.bars)
        painter.fillRect(inUnits(bar, line), QColor(run.color));
}

} // namespace

void paintPage(QPainter &painter, const Page &page, FontCache &fonts)
{
    if (page.sidebar)
        painter.fillRect(inUnits(page.sidebar->bounds, {}), QColor(page.sidebar->color));
    for (const Line &line : page.lines) {
        for (const GlyphRun &run : line.runs)
            paintRun(painter, run, line, fonts);
        for (const Rectangle &rule : line.rules)
            painter.fillRect(inUnits(rule.bounds, line), QColor(rule.color));
        for (const Drawing &drawing : line.drawings) {
            const QTransform place = QTransform::fromScale(unitsPerPoint, unitsPerPoint)
                                         .translate(line.origin.x(), line.origin.y());
            painter.strokePath(place.map(drawing.path),
                               QPen(QColor(drawing.color), drawing.thickness * unitsPerPoint,
                                    Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        }
        for (const Picture &picture : line.pictures)
            painter.drawImage(inUnits(picture.bounds, line), picture.image);
    }
}

} // namespace cursus
