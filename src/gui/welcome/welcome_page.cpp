#include "gui/welcome/welcome_page.h"

#include "gui/shell/look.h"
#include "ui_welcome_page.h"

namespace cursus {

WelcomePage::WelcomePage(QWidget *parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::WelcomePage>())
{
    m_ui->setupUi(this);
    applyLook(this);
    connect(m_ui->startButton, &QAbstractButton::clicked, this, &WelcomePage::startChosen);
    connect(m_ui->importButton, &QAbstractButton::clicked, this, &WelcomePage::importChosen);
    connect(m_ui->invitation, &DropInvitation::clicked, this, &WelcomePage::importChosen);
    connect(m_ui->pasteButton, &QAbstractButton::clicked, this, &WelcomePage::pasteChosen);
    connect(m_ui->sampleButton, &QAbstractButton::clicked, this, &WelcomePage::sampleChosen);
}

WelcomePage::~WelcomePage() = default;

} // namespace cursus
