#pragma once

#include "editing/open_profile.h"
#include "editing/worker_thread.h"
#include "workflows/checks.h"

#include <QTimer>
#include <QWidget>

class QPushButton;

namespace cursus {

namespace Ui {
class ChecksPane;
}

/// What looks wrong in the present CV. Each row leads to its field, and offers its fixes.
class ChecksPane : public QWidget
{
    Q_OBJECT

public:
    explicit ChecksPane(OpenProfile &open, QWidget *parent = nullptr);
    ~ChecksPane() override;

    /// Checks on another thread, once the user pauses.
    void check(const CvRequest &request, const Pages &pages);

signals:
    void countChanged(int count);

private:
    void addFixButtons();
    void showFindings(const QList<Finding> &findings);
    void showFixes();
    void applyFix(int index);
    /// Takes its row away at once, without waiting for the next check.
    void dropFinding(int row);
    void goTo(int row, bool startsTyping);
    void dismissCurrent();

    std::unique_ptr<Ui::ChecksPane> m_ui;
    OpenProfile &m_open;
    std::pair<CvRequest, Pages> m_waiting;
    QList<Finding> m_findings;
    QList<QPushButton *> m_fixButtons;
    QTimer m_pause;
    WorkerThread m_worker;
};

} // namespace cursus
