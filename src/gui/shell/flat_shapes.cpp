#include "gui/shell/flat_shapes.h"

#include <QPainter>
#include <QScopeGuard>

namespace cursus::flat {
namespace {

constexpr double cornerRadius = 4;

auto smoothly(QPainter *painter)
{
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    return qScopeGuard([painter] { painter->restore(); });
}

bool has(const QStyleOption &option, QStyle::State state)
{
    return option.state.testFlags(state);
}

QColor borderOf(const QStyleOption &option)
{
    const QPalette &palette = option.palette;
    if (!has(option, QStyle::State_Enabled))
        return mixed(palette.mid().color(), palette.window().color(), 0.4);
    return mixed(palette.mid().color(), palette.text().color(),
                 has(option, QStyle::State_MouseOver) ? 0.3 : 0.1);
}

} // namespace

QColor mixed(const QColor &from, const QColor &to, double share)
{
    const auto mix = [share](int left, int right) {
        return qRound(left + ((right - left) * share));
    };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

void drawBox(QPainter *painter, const QRect &rect, const QColor &fill, const QColor &border,
             double thickness)
{
    const auto restoring = smoothly(painter);
    const double inset = border.isValid() ? thickness / 2 : 0;
    painter->setBrush(fill.isValid() ? QBrush(fill) : QBrush());
    painter->setPen(border.isValid() ? QPen(border, thickness) : QPen(Qt::NoPen));
    painter->drawRoundedRect(QRectF(rect).adjusted(inset, inset, -inset, -inset), cornerRadius,
                             cornerRadius);
}

void drawEdge(QPainter *painter, const QStyleOption &option, Qt::Edge edge)
{
    const QRect &rect = option.rect;
    const QRect line = edge == Qt::BottomEdge
                           ? QRect(rect.left(), rect.bottom(), rect.width(), 1)
                           : QRect(rect.right(), rect.top() + 5, 1, rect.height() - 10);
    painter->fillRect(line, option.palette.mid());
}

void drawChevron(QPainter *painter, const QRect &rect, Qt::ArrowType direction, const QColor &color)
{
    const auto restoring = smoothly(painter);
    painter->translate(QRectF(rect).center());
    painter->rotate(direction == Qt::UpArrow ? 180 : 0);
    painter->setPen(QPen(color, 1.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter->drawPolyline(QPolygonF{{{-3.2, -1.6}, {0, 1.6}, {3.2, -1.6}}});
}

void drawField(QPainter *painter, const QStyleOption &option)
{
    const QPalette &palette = option.palette;
    const QColor fill =
        has(option, QStyle::State_Enabled) ? palette.base().color() : palette.window().color();
    const bool hasFocus = has(option, QStyle::State_HasFocus);
    drawBox(painter, option.rect, fill, hasFocus ? palette.accent().color() : borderOf(option),
            hasFocus ? 2 : 1);
}

void drawButton(QPainter *painter, const QStyleOption &option, bool isPrimary, bool isQuiet)
{
    const QPalette &palette = option.palette;
    const bool isEnabled = has(option, QStyle::State_Enabled);
    QColor fill = isQuiet ? palette.window().color() : palette.base().color();
    if (isPrimary && isEnabled)
        fill = palette.accent().color();
    else if (has(option, QStyle::State_On))
        fill = palette.highlight().color();
    const bool isDown = has(option, QStyle::State_Sunken) && !has(option, QStyle::State_On);
    const bool isHovered = isEnabled && has(option, QStyle::State_MouseOver);
    if (isDown || isHovered)
        fill = mixed(fill, palette.text().color(), isDown ? 0.16 : 0.08);
    const bool hasBorder = !isQuiet && !(isPrimary && isEnabled);
    if (!isQuiet || fill != palette.window().color())
        drawBox(painter, option.rect, fill, hasBorder ? borderOf(option) : QColor());
    if (has(option, QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange))
        drawBox(painter, option.rect, {},
                isPrimary ? palette.text().color() : palette.accent().color(), 2);
}

void drawTick(QPainter *painter, const QStyleOption &option, bool isRound)
{
    const auto restoring = smoothly(painter);
    const QPalette &palette = option.palette;
    const bool isSet = has(option, QStyle::State_On) || has(option, QStyle::State_NoChange);
    const QColor ink =
        has(option, QStyle::State_Enabled) ? palette.accent().color() : palette.mid().color();
    const QRectF box = QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5);
    const double radius = isRound ? box.width() / 2 : 3;
    painter->setPen(mixed(palette.mid().color(), palette.text().color(), 0.25));
    painter->setBrush(palette.base());
    painter->drawRoundedRect(box, radius, radius);
    painter->translate(box.center());
    painter->setPen(QPen(ink, isRound ? 7.5 : 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (isSet && isRound)
        painter->drawPoint(QPointF());
    else if (has(option, QStyle::State_NoChange))
        painter->drawLine(QPointF(-3, 0), QPointF(3, 0));
    else if (isSet)
        painter->drawPolyline(QPolygonF{{{-3.4, 0.2}, {-1, 2.8}, {3.4, -2.8}}});
}

void drawTab(QPainter *painter, const QStyleOption &option)
{
    drawEdge(painter, option, Qt::BottomEdge);
    if (has(option, QStyle::State_Selected))
        painter->fillRect(option.rect.adjusted(0, option.rect.height() - 2, 0, 0),
                          option.palette.accent());
}

} // namespace cursus::flat
