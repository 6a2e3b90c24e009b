#include "gui/checks/checks_pane.h"

#include "base/all_cores.h"
#include "editing/note_edits.h"
#include "gui/checks/fixes.h"
#include "gui/shell/look.h"
#include "ui_checks_pane.h"

#include <QHeaderView>
#include <QPushButton>
#include <QShortcut>

namespace cursus {

ChecksPane::ChecksPane(OpenProfile &open, QWidget *parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::ChecksPane>())
    , m_open(open)
{
    m_ui->setupUi(this);
    applyLook(this);
    setFocusProxy(m_ui->findings);
    setFixedHeight(fontMetrics().lineSpacing() * 10);
    makeListOfTwoColumns(m_ui->findings);
    m_ui->findings->header()->setSectionResizeMode(0, QHeaderView::Fixed);
    m_ui->findings->header()->setStretchLastSection(true);
    m_ui->findings->setColumnWidth(0, fontMetrics().averageCharWidth() * 55);

    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::milliseconds(400));
    connect(&m_pause, &QTimer::timeout, this, [this] {
        m_worker
            .run([job = std::exchange(m_waiting, {})] { return checkCv(job.first, job.second); })
            .then(this, [this](const QList<Finding> &findings) { showFindings(findings); });
    });
    connect(m_ui->findings, &QAbstractItemView::clicked, this,
            [this](const QModelIndex &index) { goTo(index.row(), false); });
    connect(m_ui->findings, &QAbstractItemView::activated, this,
            [this](const QModelIndex &index) { goTo(index.row(), true); });
    connect(m_ui->dismissButton, &QAbstractButton::clicked, this, &ChecksPane::dismissCurrent);
    connect(m_ui->restoreButton, &QAbstractButton::clicked, this,
            [this] { forgetDismissals(m_open); });
    connect(m_ui->closeButton, &QAbstractButton::clicked, this, &QWidget::hide);
    new QShortcut(QKeySequence::Delete, m_ui->findings, this, &ChecksPane::dismissCurrent,
                  Qt::WidgetShortcut);
    addFixButtons();
    connect(m_ui->findings, &QTreeWidget::currentItemChanged, this, &ChecksPane::showFixes);
    showFindings({});
    showFixes();
}

ChecksPane::~ChecksPane() = default;

void ChecksPane::addFixButtons()
{
    constexpr int mostFixes = 4;
    for (int i = 0; i < mostFixes; ++i) {
        auto *button = new QPushButton(this);
        button->setObjectName(QString("fix%1").arg(i + 1));
        button->setProperty("primary", i == 0);
        // From right to left, so that the best fix stays under the pointer for the next finding.
        QPushButton *next = i == 0 ? m_ui->dismissButton : m_fixButtons.last();
        button->stackUnder(next);
        m_ui->bar->insertWidget(m_ui->bar->indexOf(next), button);
        connect(button, &QAbstractButton::clicked, this, [this, i] {
            m_ui->findings->setFocus();
            applyFix(i);
        });
        m_fixButtons.append(button);
    }
    m_fixButtons.first()->setToolTip(
        QKeySequence(tr("Ctrl+Return")).toString(QKeySequence::NativeText));
    new QShortcut(
        tr("Ctrl+Return"), m_ui->findings, this, [this] { applyFix(0); }, Qt::WidgetShortcut);
    m_ui->bar->setSpacing(6);
}

void ChecksPane::check(const CvRequest &request, const Pages &pages)
{
    discardElsewhere(std::exchange(m_waiting, {request, pages}));
    m_pause.start();
}

void ChecksPane::showFindings(const QList<Finding> &findings)
{
    m_ui->heading->setText(findings.isEmpty() ? tr("Nothing looks wrong") : tr("Things to check"));
    m_ui->dismissButton->setEnabled(!findings.isEmpty());
    m_ui->restoreButton->setVisible(!m_open.profile().dismissedChecks.isEmpty());
    if (findings == m_findings)
        return;
    m_findings = findings;

    const int row = m_ui->findings->currentIndex().row();
    QList<QTreeWidgetItem *> items;
    for (const Finding &finding : findings) {
        items.append(new QTreeWidgetItem({finding.subject, finding.text.simplified()}));
        items.last()->setToolTip(1, literalToolTip(finding.text));
    }
    m_ui->findings->clear();
    m_ui->findings->addTopLevelItems(items);
    m_ui->findings->setCurrentItem(
        items.value(std::min<qsizetype>(std::max(row, 0), items.size() - 1)));
    emit countChanged(int(findings.size()));
}

void ChecksPane::showFixes()
{
    const QList<OfferedFix> fixes =
        fixesFor(m_findings.value(m_ui->findings->currentIndex().row()), m_open, this);
    for (qsizetype i = 0; i < m_fixButtons.size(); ++i) {
        m_fixButtons[i]->setText(literalLabel(fixes.value(i).label));
        m_fixButtons[i]->setVisible(i < fixes.size());
    }
}

void ChecksPane::applyFix(int index)
{
    const int row = m_ui->findings->currentIndex().row();
    const QList<OfferedFix> fixes = fixesFor(m_findings.value(row), m_open, this);
    if (index >= fixes.size())
        return;
    const Profile before = m_open.profile();
    fixes[index].apply();
    if (m_open.profile() != before)
        dropFinding(row);
}

void ChecksPane::dropFinding(int row)
{
    QList<Finding> rest = m_findings;
    rest.removeAt(row);
    showFindings(rest);
}

void ChecksPane::goTo(int row, bool startsTyping)
{
    const Finding finding = m_findings.value(row);
    Place::View view = Place::View::Entries;
    if (finding.entry.isNull())
        view = finding.section.isNull() ? Place::View::Design : Place::View::SectionSettings;
    m_open.goTo({finding.section, finding.entry, finding.field, view, startsTyping});
}

void ChecksPane::dismissCurrent()
{
    const int row = m_ui->findings->currentIndex().row();
    if (row < 0)
        return;
    dismiss(m_open, {m_findings.at(row).key}, tr("Dismiss"));
    dropFinding(row);
}

} // namespace cursus
