#include "gui/welcome/sample_pages.h"

#include "editing/job_pool.h"
#include "gui/preview/page_picture.h"
#include "layout/fonts.h"
#include "workflows/importing.h"

#include <QPainter>
#include <QtConcurrentRun>

namespace cursus {

SamplePages::SamplePages(QWidget *parent)
    : QWidget(parent)
{
    setAccessibleName(tr("Three CVs made from the sample"));
}

void SamplePages::showEvent(QShowEvent *)
{
    if (m_isRequested)
        return;
    m_isRequested = true;
    for (const QString &family : bundledFamilies())
        loadBundledFamily(family);
    const auto draw = [] {
        const Profile sample = sampleProfile();
        QList<QImage> pages;
        for (const QString &theme : QStringList{"ledger", "sidebar", "classic"}) {
            CvRequest request{sample, sample.fullVariant(), {QDate::currentDate()}};
            request.variant.theme = theme;
            pages.append(firstPageOf(request));
        }
        return pages;
    };
    QtConcurrent::run(jobPool(), draw).then(this, [this](const QList<QImage> &pages) {
        m_pages = pages;
        update();
    });
}

/// The first two stand at the sides, and the last is larger and in front.
void SamplePages::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    for (qsizetype i = 0; i < m_pages.size(); ++i) {
        const bool isFront = i + 1 == m_pages.size();
        const QSize room(width() * 6 / 10, height() - 8);
        QRect bounds({},
                     m_pages[i].size().scaled(room * (isFront ? 1 : 0.82), Qt::KeepAspectRatio));
        bounds.moveCenter(rect().center());
        if (!isFront)
            bounds.moveLeft(i == 0 ? 2 : width() - bounds.width() - 4);
        painter.fillRect(bounds.adjusted(-1, 1, 2, 3), QColor(0, 0, 0, 28));
        painter.drawImage(bounds,
                          m_pages[i].scaled(bounds.size() * devicePixelRatio(),
                                            Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    }
}

} // namespace cursus
