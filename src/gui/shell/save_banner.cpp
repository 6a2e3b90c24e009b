#include "gui/shell/save_banner.h"

#include "ui_save_banner.h"

namespace cursus {

SaveBanner::SaveBanner(QWidget *parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::SaveBanner>())
{
    m_ui->setupUi(this);
    QPalette warning;
    warning.setColor(QPalette::Window, QColor(0xfbe3b3));
    warning.setColor(QPalette::WindowText, QColor(0x3d2600));
    setPalette(warning);
    hide();
    connect(m_ui->retryButton, &QAbstractButton::clicked, this, &SaveBanner::retryRequested);
    connect(m_ui->copyButton, &QAbstractButton::clicked, this, &SaveBanner::copyRequested);
}

SaveBanner::~SaveBanner() = default;

void SaveBanner::setProblem(const std::optional<Problem> &problem)
{
    if (problem) {
        m_ui->message->setText(tr("Your latest edits are not saved: %1 (%2). They stay in this "
                                  "window, and Cursus keeps trying.")
                                   .arg(problem->cause, problem->file));
    }
    setVisible(problem.has_value());
}

} // namespace cursus
