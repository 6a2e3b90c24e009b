#pragma once

#include <QStyleOption>

// What FlatStyle draws its controls with. Each function leaves the painter as it was.

namespace cursus::flat {

/// `share` of the way from one colour to the other.
QColor mixed(const QColor &from, const QColor &to, double share);

/// A rounded box. An invalid colour is not drawn.
void drawBox(QPainter *painter, const QRect &rect, const QColor &fill, const QColor &border = {},
             double thickness = 1);
/// A line along the bottom of the option's rectangle, or a shorter one along its right edge.
void drawEdge(QPainter *painter, const QStyleOption &option, Qt::Edge edge);
void drawChevron(QPainter *painter, const QRect &rect, Qt::ArrowType direction,
                 const QColor &color);

/// The box of something to type in or choose from.
void drawField(QPainter *painter, const QStyleOption &option);
void drawButton(QPainter *painter, const QStyleOption &option, bool isPrimary, bool isQuiet);
void drawTick(QPainter *painter, const QStyleOption &option, bool isRound);
void drawTab(QPainter *painter, const QStyleOption &option);

} // namespace cursus::flat
