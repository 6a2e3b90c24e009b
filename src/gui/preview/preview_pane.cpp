#include "gui/preview/preview_pane.h"

#include "gui/shell/look.h"
#include "ui_preview_pane.h"

namespace cursus {

PreviewPane::PreviewPane(OpenProfile &open, const Environment &environment, QWidget *parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::PreviewPane>())
    , m_open(open)
    , m_environment(environment)
{
    constexpr double zoomStep = 1.2;
    m_ui->setupUi(this);
    applyLook(this);
    setFocusProxy(m_ui->view);
    m_ui->zoomInButton->setDefaultAction(m_ui->zoomInAction);
    m_ui->zoomOutButton->setDefaultAction(m_ui->zoomOutAction);
    m_ui->fitButton->setDefaultAction(m_ui->fitAction);
    m_ui->zoomInAction->setShortcuts({m_ui->zoomInAction->shortcut(), tr("Ctrl+=")});
    connect(m_ui->zoomInAction, &QAction::triggered, this,
            [this] { m_ui->view->zoomBy(zoomStep); });
    connect(m_ui->zoomOutAction, &QAction::triggered, this,
            [this] { m_ui->view->zoomBy(1 / zoomStep); });
    connect(m_ui->fitAction, &QAction::triggered, m_ui->view, &PageView::fitWidth);

    connect(m_ui->view, &PageView::placeClicked, &m_open, &OpenProfile::goTo);
    connect(&m_open, &OpenProfile::placeChanged, this, &PreviewPane::markPlace);
    // Queued, so that layout does not compete for the cores while the other panes catch up.
    connect(&m_open, &OpenProfile::changed, this, &PreviewPane::requestPages, Qt::QueuedConnection);
    markPlace();
    // On this thread, because adding a font tells every widget so.
    for (const QString &family : bundledFamilies())
        loadBundledFamily(family);
    requestPages();
}

PreviewPane::~PreviewPane() = default;

QList<QAction *> PreviewPane::menuActions() const
{
    return {m_ui->zoomInAction, m_ui->zoomOutAction, m_ui->fitAction};
}

/// At most one layout runs, and one more follows for all the changes made meanwhile.
void PreviewPane::requestPages()
{
    m_isStale = m_isBusy;
    if (m_isBusy)
        return;
    m_isBusy = true;
    const CvRequest request{m_open.profile(), m_open.variant(), m_environment};
    m_worker.run([this, request] { return m_pipeline.pages(request); })
        .then(this, [this, request](const Result<Pages> &pages) {
            m_isBusy = false;
            showPages(pages);
            emit laidOut(request, m_ui->view->pages());
            if (m_isStale)
                requestPages();
        });
}

/// A mark would cover all of a document that has one section, and a packet has no place in it.
void PreviewPane::markPlace()
{
    const Variant &variant = m_open.variant();
    const bool isAtAllText = variant.isProse() && variant.sections.size() == 1
                             && m_open.place().section == variant.sections.first().id;
    m_ui->view->setPlace(variant.isPacket() || isAtAllText ? Place() : m_open.place());
}

void PreviewPane::showPages(const Result<Pages> &pages)
{
    QStringList notices;
    for (const Problem &problem : pages ? pages->warnings : Warnings{pages.error()})
        notices.append(problem.toString());
    if (pages)
        notices += pages->overruns;
    m_ui->notice->setText(notices.join(u'\n'));
    makeAlert(m_ui->notice);
    m_ui->view->setPages(pages.value_or(Pages()));
}

} // namespace cursus
