#include "gui/fields/crop_view.h"

#include <QKeyEvent>
#include <QPainter>

namespace cursus {
namespace {

constexpr QSize largestView(240, 200);

} // namespace

CropView::CropView(QWidget *parent)
    : QWidget(parent)
{
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setCursor(Qt::CrossCursor);
    setAccessibleName(tr("Picture"));
    setToolTip(
        tr("Drag a frame to crop the picture. The arrow keys move the frame; with Shift, they "
           "resize it."));
}

void CropView::setImage(const QImage &image)
{
    m_image = image;
    setFrame(image.rect());
    updateGeometry();
}

QSize CropView::sizeHint() const
{
    return m_image.size().scaled(largestView, Qt::KeepAspectRatio);
}

void CropView::setFrame(const QRect &frame)
{
    constexpr int smallestSide = 8;
    const QRect inside = frame & m_image.rect();
    m_frame =
        inside.width() < smallestSide || inside.height() < smallestSide ? m_image.rect() : inside;
    update();
    emit frameChanged();
}

void CropView::moveFrame(QPoint by)
{
    setFrame(m_frame.translated(
        std::clamp(by.x(), -m_frame.left(), m_image.rect().right() - m_frame.right()),
        std::clamp(by.y(), -m_frame.top(), m_image.rect().bottom() - m_frame.bottom())));
}

QPoint CropView::toImage(QPointF position) const
{
    return (position * m_image.width() / width()).toPoint();
}

void CropView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    const double scale = double(width()) / std::max(1, m_image.width());
    painter.scale(scale, scale);
    painter.fillRect(m_image.rect(), Qt::white);
    painter.drawImage(0, 0, m_image);
    for (const QRect &outside : QRegion(m_image.rect()) - m_frame)
        painter.fillRect(outside, QColor(0, 0, 0, 140));
    if (isCropping() || hasFocus()) {
        painter.setPen(QPen(palette().accent(), 2 / scale));
        painter.drawRect(m_frame);
    }
}

void CropView::mousePressEvent(QMouseEvent *event)
{
    m_anchor = toImage(event->position());
    m_isMoving = isCropping() && m_frame.contains(m_anchor);
}

void CropView::mouseMoveEvent(QMouseEvent *event)
{
    const QPoint point = toImage(event->position());
    if (m_isMoving) {
        moveFrame(point - m_anchor);
        m_anchor = point;
    } else {
        setFrame(QRect::span(m_anchor, point));
    }
}

void CropView::keyPressEvent(QKeyEvent *event)
{
    static const QHash<int, QPoint> directions{{Qt::Key_Left, {-1, 0}},
                                               {Qt::Key_Right, {1, 0}},
                                               {Qt::Key_Up, {0, -1}},
                                               {Qt::Key_Down, {0, 1}}};
    const QPoint step = directions.value(event->key()) * std::max(1, m_image.width() / 40);
    if (step.isNull())
        QWidget::keyPressEvent(event);
    else if (event->modifiers().testFlag(Qt::ShiftModifier))
        setFrame(m_frame.adjusted(0, 0, step.x(), step.y()));
    else
        moveFrame(step);
}

} // namespace cursus
