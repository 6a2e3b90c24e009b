#include "gui/preview/page_view.h"

#include "base/all_cores.h"
#include "output/page_painter.h"

#include <QPaintEvent>
#include <QPainter>
#include <QScrollBar>

#include <algorithm>

namespace cursus {
namespace {

/// Around and between the pages, in pixels.
constexpr int gap = 14;
/// A line's bounds stop this far from the paper's edges, in points.
constexpr double lineInset = 24;

} // namespace

PageView::PageView(QWidget *parent)
    : QAbstractScrollArea(parent)
{
    setFrameShape(NoFrame);
    // A bar that came and went would change the width that the pages fit.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    verticalScrollBar()->setSingleStep(30);
    horizontalScrollBar()->setSingleStep(30);
}

void PageView::setPages(const Pages &pages)
{
    const bool followsMark = m_awaitsMark || isMarkInView();
    discardElsewhere(std::exchange(m_pages, pages));
    updateScrollBars();
    if (followsMark)
        scrollToMark();
    viewport()->update();
}

void PageView::setPlace(const Place &place)
{
    m_place = place;
    scrollToMark();
    viewport()->update();
}

double PageView::zoom() const
{
    return m_zoom.value_or(
        std::max(0.1, (viewport()->width() - (2 * gap)) / m_pages.size().width()));
}

void PageView::zoomBy(double factor)
{
    m_zoom = std::clamp(zoom() * factor, 0.25, 6.0);
    updateScrollBars();
    viewport()->update();
}

void PageView::fitWidth()
{
    m_zoom.reset();
    updateScrollBars();
    viewport()->update();
}

QRectF PageView::pageBounds(qsizetype page) const
{
    const QSize size = (m_pages.size() * zoom()).toSize();
    return QRect(QPoint(std::max(gap, (viewport()->width() - size.width()) / 2)
                            - horizontalScrollBar()->value(),
                        gap + (int(page) * (size.height() + gap)) - verticalScrollBar()->value()),
                 size);
}

QRectF PageView::boundsOf(qsizetype page, const Line &line) const
{
    double left = lineInset;
    double right = m_pages.size().width() - lineInset;
    const std::optional<Rectangle> &sidebar = m_pages.pages[page].sidebar;
    if (sidebar && line.isInSidebar)
        left = sidebar->bounds.left();
    else if (sidebar)
        right = sidebar->bounds.left();
    // A heading in the margin takes no height from the entries beside it.
    double height = line.height;
    if (height == 0 && !line.runs.isEmpty()) {
        height = line.runs.last().glyphs.value(0).y;
        right = line.origin.x() + std::ranges::max(line.runs, {}, &GlyphRun::right).right;
    }
    return {pageBounds(page).topLeft() + (QPointF(left, line.origin.y()) * zoom()),
            QSizeF(right - left, height) * zoom()};
}

bool PageView::isMarked(const Line &line) const
{
    if (m_place.view == Place::View::SectionSettings || m_place.entry.isNull())
        return line.entry.isNull() && !line.section.isNull() && line.section == m_place.section;
    return line.entry == m_place.entry
           || std::ranges::contains(line.entriesBeside | std::views::values, m_place.entry);
}

/// One rectangle for each unbroken stretch of marked lines.
QList<QRectF> PageView::markedBounds() const
{
    QList<QRectF> stretches;
    for (qsizetype page = 0; page < m_pages.pages.size(); ++page) {
        bool continues = false;
        for (const Line &line : m_pages.pages[page].lines) {
            const bool marked = isMarked(line);
            if (marked && continues)
                stretches.last() |= boundsOf(page, line);
            else if (marked)
                stretches.append(boundsOf(page, line));
            continues = marked;
        }
    }
    return stretches;
}

bool PageView::isMarkInView() const
{
    return std::ranges::any_of(markedBounds(), [this](const QRectF &bounds) {
        return bounds.center().y() > 0 && bounds.center().y() < viewport()->height();
    });
}

void PageView::scrollToMark()
{
    const QList<QRectF> stretches = markedBounds();
    m_awaitsMark = stretches.isEmpty();
    if (!stretches.isEmpty() && !isMarkInView()) {
        const int offset = int(stretches.first().top()) - (viewport()->height() / 4);
        verticalScrollBar()->setValue(verticalScrollBar()->value() + offset);
    }
}

void PageView::updateScrollBars()
{
    // The same part of the CV stays at the top when the pages grow or shrink.
    const QSize page = (m_pages.size() * zoom()).toSize();
    const int pitch = page.height() + gap;
    const int value =
        m_pitch > 0 ? qRound(double(verticalScrollBar()->value()) * pitch / m_pitch) : 0;
    m_pitch = pitch;
    verticalScrollBar()->setRange(0,
                                  gap + (int(m_pages.pages.size()) * pitch) - viewport()->height());
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setValue(value);
    horizontalScrollBar()->setRange(0, page.width() + (2 * gap) - viewport()->width());
    horizontalScrollBar()->setPageStep(viewport()->width());
}

std::optional<Place> PageView::placeAt(QPointF position) const
{
    const qsizetype page =
        m_pitch > 0 ? (verticalScrollBar()->value() + int(position.y())) / m_pitch : 0;
    for (const Line &line : m_pages.pages.value(page).lines) {
        if (!boundsOf(page, line).adjusted(0, -1, 0, 1).contains(position)
            || (line.entry.isNull() && line.section.isNull()))
            continue;
        Place place{.section = line.section,
                    .entry = line.entry,
                    .view =
                        line.entry.isNull() ? Place::View::SectionSettings : Place::View::Entries,
                    .startsTyping = true};
        for (const auto &[left, entry] : line.entriesBeside) {
            if (position.x() >= pageBounds(page).left() + (left * zoom()))
                place.entry = entry;
        }
        return place;
    }
    return std::nullopt;
}

void PageView::paintEvent(QPaintEvent *event)
{
    QPainter painter(viewport());
    const QColor desk = palette().color(QPalette::Window).darker(118);
    painter.fillRect(event->rect(), desk);
    for (qsizetype page = 0; page < m_pages.pages.size(); ++page) {
        const QRectF bounds = pageBounds(page);
        if (!bounds.adjusted(-2, -2, 2, 2).intersects(event->rect()))
            continue;
        painter.fillRect(bounds.toRect().adjusted(-1, 0, 1, 2), desk.darker(116));
        painter.fillRect(bounds.toRect(), Qt::white);
        painter.save();
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter.translate(bounds.topLeft());
        painter.scale(zoom() / unitsPerPoint, zoom() / unitsPerPoint);
        paintPage(painter, m_pages.pages[page], m_fonts);
        painter.restore();
    }
    if (m_place.view == Place::View::Design)
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(47, 106, 163, 22));
    for (const QRectF &stretch : markedBounds())
        painter.drawRoundedRect(stretch.adjusted(0, -2, 0, 2), 4, 4);
}

void PageView::resizeEvent(QResizeEvent *)
{
    updateScrollBars();
}

void PageView::mouseMoveEvent(QMouseEvent *event)
{
    viewport()->setCursor(placeAt(event->position()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void PageView::mousePressEvent(QMouseEvent *event)
{
    if (const auto place = placeAt(event->position()); place && event->button() == Qt::LeftButton)
        emit placeClicked(*place);
}

void PageView::wheelEvent(QWheelEvent *event)
{
    if (event->modifiers().testFlag(Qt::ControlModifier))
        zoomBy(std::pow(1.001, event->angleDelta().y()));
    else
        QAbstractScrollArea::wheelEvent(event);
}

} // namespace cursus
