#pragma once

#include "reading/page/rows.h"
#include "reading/text/line.h"

#include <QAbstractScrollArea>
#include <QCache>

namespace cursus {

/// The pages of an imported PDF, one below the other. Each word stands where the file has it, in a
/// font like its own. Pictures and rules are not drawn.
class SourcePages : public QAbstractScrollArea
{
    Q_OBJECT

public:
    explicit SourcePages(const QList<reading::Page> &pages, QWidget *parent = nullptr);

    const QList<reading::Area> &marked() const { return m_marked; }
    /// Highlights these, and scrolls to the first unless it is in view.
    void mark(const QList<reading::Area> &areas);
    /// In the viewport.
    QRectF placeOf(const reading::Area &area) const;

signals:
    /// `point` is in points from the page's top left.
    void clicked(int page, QPointF point);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    QRectF placeOfPage(int page) const;
    QPixmap pictureOf(int page);
    void reveal();

    QList<reading::Page> m_pages;
    QList<reading::Area> m_marked;
    /// Of each page, and then the end of the last.
    QList<double> m_tops;
    QCache<int, QPixmap> m_pictures{6};
};

} // namespace cursus
