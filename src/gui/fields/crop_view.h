#pragma once

#include <QImage>
#include <QWidget>

namespace cursus {

/// Shows a picture with a frame that the user drags, or moves and sizes with the arrow keys.
class CropView : public QWidget
{
    Q_OBJECT

public:
    explicit CropView(QWidget *parent = nullptr);

    /// The frame starts around the whole picture.
    void setImage(const QImage &image);
    QImage cropped() const { return m_image.copy(m_frame); }
    bool isCropping() const { return m_frame != m_image.rect(); }

    QSize sizeHint() const override;

signals:
    void frameChanged();

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void setFrame(const QRect &frame);
    void moveFrame(QPoint by);
    QPoint toImage(QPointF position) const;

    QImage m_image;
    QRect m_frame;
    /// Where the drag began, in the picture.
    QPoint m_anchor;
    bool m_isMoving = false;
};

} // namespace cursus
