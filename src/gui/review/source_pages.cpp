#include "gui/review/source_pages.h"

#include <QMouseEvent>
#include <QPainter>
#include <QRegularExpression>
#include <QScrollBar>

namespace cursus {
namespace {

constexpr double sheetMargin = 10;
/// Words are set in this size and then scaled, so that hinting does not change their widths.
constexpr int settingSize = 48;

QFont fontLike(const reading::Word &word, const Span &span)
{
    static const QRegularExpression sans(
        "sans|arial|helvet|calibri|carlito|roboto|lato|verdana|tahoma|segoe|aptos|raleway|fira|"
        "gothic|futura|myriad|avenir|montserrat|inter\\b|biolinum|heros|^(?:cm|sf)ss",
        QRegularExpression::CaseInsensitiveOption);
    const bool isSans = word.face.contains(sans);
    QFont font(isSans ? QString("sans-serif") : QString("serif"));
    font.setStyleHint(isSans ? QFont::SansSerif : QFont::Serif);
    font.setPixelSize(span.superscript || span.subscript ? settingSize * 7 / 10 : settingSize);
    font.setBold(span.bold);
    font.setItalic(span.italic);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

/// What is white on a band of colour would vanish without the band.
QColor inkOf(const reading::Word &word)
{
    const QColor colour = QColor::fromRgb(word.colour);
    return colour.lightnessF() > 0.75 ? QColor(Qt::darkGray) : colour;
}

void drawWord(QPainter &painter, const reading::Word &word)
{
    double width = 0;
    for (const Span &span : word.text.spans())
        width += QFontMetricsF(fontLike(word, span)).horizontalAdvance(span.text);
    if (width <= 0)
        return;
    const double scale = word.size / settingSize;
    painter.save();
    painter.setPen(inkOf(word));
    painter.translate(word.left, word.baseline);
    painter.scale(std::min((word.right - word.left) / width, 1.5 * scale), scale);
    double x = 0;
    for (const Span &span : word.text.spans()) {
        painter.setFont(fontLike(word, span));
        painter.drawText(QPointF(x, span.superscript ? -0.35 * settingSize : 0), span.text);
        x += QFontMetricsF(painter.font()).horizontalAdvance(span.text);
    }
    painter.restore();
}

} // namespace

SourcePages::SourcePages(const QList<reading::Page> &pages, QWidget *parent)
    : QAbstractScrollArea(parent)
    , m_pages(pages)
    , m_tops(pages.size() + 1)
{
    // A damaged file may claim any size.
    for (reading::Page &page : m_pages) {
        constexpr double letterWidth = 612;
        const double width = page.size.width() > 20 ? page.size.width() : letterWidth;
        page.size = {width, std::clamp(page.size.height(), width / 4, 6 * width)};
    }
    setAccessibleName(tr("The pages of the imported file"));
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setBackgroundRole(QPalette::Mid);
}

QRectF SourcePages::placeOfPage(int page) const
{
    return {sheetMargin, m_tops[page] - verticalScrollBar()->value(),
            viewport()->width() - (2 * sheetMargin), m_tops[page + 1] - m_tops[page] - sheetMargin};
}

QRectF SourcePages::placeOf(const reading::Area &area) const
{
    const QRectF page = placeOfPage(area.page);
    const double scale = page.width() / m_pages[area.page].size.width();
    return {page.topLeft() + area.box.topLeft() * scale, area.box.size() * scale};
}

void SourcePages::mark(const QList<reading::Area> &areas)
{
    m_marked = areas;
    reveal();
    viewport()->update();
}

void SourcePages::reveal()
{
    if (m_marked.isEmpty())
        return;
    const QRectF first = placeOf(m_marked.first());
    const double height = viewport()->height();
    if (first.top() < 0 || placeOf(m_marked.last()).bottom() > height)
        verticalScrollBar()->setValue(verticalScrollBar()->value()
                                      + int(first.top() - (height / 4)));
}

QPixmap SourcePages::pictureOf(int page)
{
    const QSize size = (placeOfPage(page).size() * devicePixelRatioF()).toSize();
    if (const QPixmap *known = m_pictures.object(page); known && known->size() == size)
        return *known;
    QPixmap picture(size);
    picture.fill(Qt::white);
    QPainter painter(&picture);
    const double scale = size.width() / m_pages[page].size.width();
    painter.scale(scale, scale);
    for (const reading::Word &word : std::as_const(m_pages[page].words)) {
        if (word.size * scale > 1 && word.size * scale < size.height())
            drawWord(painter, word);
    }
    painter.end();
    picture.setDevicePixelRatio(devicePixelRatioF());
    m_pictures.insert(page, new QPixmap(picture));
    return picture;
}

void SourcePages::paintEvent(QPaintEvent *)
{
    QPainter painter(viewport());
    for (int page = 0; page < m_pages.size(); ++page) {
        if (const QRectF place = placeOfPage(page); place.intersects(viewport()->rect()))
            painter.drawPixmap(place.topLeft().toPoint(), pictureOf(page));
    }
    QRegion marks;
    for (const reading::Area &area : std::as_const(m_marked))
        marks += placeOf(area).adjusted(-2, -1, 2, 1).toAlignedRect();
    painter.setClipRegion(marks);
    painter.fillRect(marks.boundingRect(), QColor(255, 196, 0, 80));
}

void SourcePages::resizeEvent(QResizeEvent *)
{
    const double width = std::max(viewport()->width() - (2 * sheetMargin), 1.0);
    m_tops[0] = sheetMargin;
    for (qsizetype page = 0; page < m_pages.size(); ++page) {
        const QSizeF size = m_pages.at(page).size;
        m_tops[page + 1] = m_tops[page] + (width * size.height() / size.width()) + sheetMargin;
    }
    verticalScrollBar()->setRange(0, int(m_tops.last()) - viewport()->height());
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setSingleStep(fontMetrics().height() * 2);
    reveal();
}

void SourcePages::mousePressEvent(QMouseEvent *event)
{
    for (int page = 0; page < m_pages.size(); ++page) {
        const QRectF place = placeOfPage(page);
        if (place.contains(event->position()))
            emit clicked(page, (event->position() - place.topLeft()) * m_pages[page].size.width()
                                   / place.width());
    }
}

} // namespace cursus
