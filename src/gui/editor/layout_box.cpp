#include "gui/editor/layout_box.h"

#include "output/page_painter.h"
#include "workflows/layout_samples.h"

#include <QAbstractItemView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace cursus {
namespace {

constexpr QSize sampleSize(340, 76);

QList<Section::Layout> layoutsFor(const Section &section)
{
    using enum Section::Layout;
    QList<Section::Layout> layouts =
        section.rule.kinds == QStringList{publicationKind().key}
            ? QList{List, RunIn, TitleFirst, YearInMargin, Table, Rows, Cards}
            : QList{List,     Full,      TwoLines,   RunIn,        OneLine, YearInMargin, Table,
                    Labelled, Paragraph, TwoColumns, ThreeColumns, Rows,    Cards};
    if (!layouts.contains(section.layout))
        layouts.append(section.layout);
    return layouts;
}

QImage pictureOf(const Page &page, double pixelRatio)
{
    // The part of the page that a sample's text takes, in points.
    constexpr double left = 82;
    constexpr double width = 431;
    QImage image(sampleSize * pixelRatio, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.setPen(Qt::lightGray);
    painter.drawRect(image.rect().adjusted(0, 0, -1, -1));
    painter.setRenderHint(QPainter::Antialiasing);
    const double scale = image.width() / width / unitsPerPoint;
    painter.scale(scale, scale);
    painter.translate(QPointF(-left, 6 - page.lines.value(0).origin.y()) * unitsPerPoint);
    FontCache fonts;
    paintPage(painter, page, fonts);
    painter.end();
    image.setDevicePixelRatio(pixelRatio);
    return image;
}

/// The same whether its item is selected or not.
QIcon untintedIcon(const QPixmap &picture)
{
    QIcon icon(picture);
    icon.addPixmap(picture, QIcon::Selected);
    return icon;
}

} // namespace

LayoutBox::LayoutBox(OpenProfile &open, QWidget *parent)
    : QComboBox(parent)
    , m_open(open)
{
    setItemDelegate(new QStyledItemDelegate(this));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    view()->setIconSize(sampleSize);
}

QString LayoutBox::labelOf(Section::Layout layout)
{
    // In the order of Section::Layout.
    const QStringList labels{tr("As in the theme"),
                             tr("Table"),
                             tr("Cards on the web page"),
                             tr("Full"),
                             tr("Two lines"),
                             tr("Run in"),
                             tr("One line"),
                             tr("Year in the margin"),
                             tr("Title as a label"),
                             tr("Title first"),
                             tr("One paragraph"),
                             tr("Two columns"),
                             tr("Three columns"),
                             tr("Rows of my own")};
    return labels.at(int(layout));
}

void LayoutBox::showSection(const Section &section)
{
    if (const QList<Section::Layout> layouts = layoutsFor(section); layouts != m_layouts) {
        m_layouts = layouts;
        clear();
        for (const Section::Layout layout : layouts)
            addItem(labelOf(layout));
    }
    setCurrentIndex(int(m_layouts.indexOf(section.layout)));
}

Section::Layout LayoutBox::layoutAt(int index) const
{
    return m_layouts.value(index);
}

void LayoutBox::showPopup()
{
    QPixmap blank(sampleSize);
    blank.fill(Qt::white);
    for (int i = 0; i < count(); ++i)
        setItemIcon(i, untintedIcon(blank));
    view()->setMinimumWidth(view()->sizeHintForColumn(0)
                            + style()->pixelMetric(QStyle::PM_ScrollBarExtent));
    if (!m_worker)
        m_worker.emplace();
    m_worker
        ->run([request = CvRequest{m_open.profile(), m_open.variant(), {.today = m_open.today()}},
               section = m_open.place().section, layouts = m_layouts, ratio = devicePixelRatio()] {
            QList<QImage> pictures;
            for (const Page &page : layoutSamples(request, section, layouts))
                pictures.append(pictureOf(page, ratio));
            return pictures;
        })
        .then(this, [this](const QList<QImage> &pictures) {
            if (pictures.size() != count())
                return;
            for (int i = 0; i < count(); ++i)
                setItemIcon(i, untintedIcon(QPixmap::fromImage(pictures[i])));
        });
    QComboBox::showPopup();
}

void LayoutBox::initStyleOption(QStyleOptionComboBox *option) const
{
    QComboBox::initStyleOption(option);
    option->currentIcon = {};
}

} // namespace cursus
