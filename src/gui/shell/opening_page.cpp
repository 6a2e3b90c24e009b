#include "gui/shell/opening_page.h"

#include <QLabel>
#include <QProgressBar>
#include <QVBoxLayout>

using namespace std::chrono_literals;

namespace cursus {

OpeningPage::OpeningPage(QWidget *parent)
    : QWidget(parent)
    , m_progress(new QWidget(this))
{
    auto *label = new QLabel(tr("Opening the profile…"));
    auto *bar = new QProgressBar;
    bar->setAccessibleName(label->text());
    bar->setRange(0, 0);
    bar->setFixedWidth(280);
    auto *column = new QVBoxLayout(m_progress);
    column->addWidget(label, 0, Qt::AlignHCenter);
    column->addWidget(bar);
    (new QVBoxLayout(this))->addWidget(m_progress, 0, Qt::AlignCenter);
    m_progress->hide();

    m_moment.setSingleShot(true);
    m_moment.setInterval(200ms);
    connect(&m_moment, &QTimer::timeout, m_progress, &QWidget::show);
    connect(&m_moment, &QTimer::timeout, this, &OpeningPage::lasted);
}

void OpeningPage::setOpening(bool isOpening)
{
    m_progress->hide();
    if (isOpening)
        m_moment.start();
    else
        m_moment.stop();
}

} // namespace cursus
