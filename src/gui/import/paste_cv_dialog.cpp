#include "gui/import/paste_cv_dialog.h"

#include "ui_paste_cv_dialog.h"
#include <QPushButton>

namespace cursus {

PasteCvDialog::PasteCvDialog(QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::PasteCvDialog>())
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    QPushButton *proceed = m_ui->buttons->button(QDialogButtonBox::Ok);
    proceed->setText(tr("Continue"));
    proceed->setEnabled(false);
    connect(m_ui->text, &QPlainTextEdit::textChanged, this,
            [this, proceed] { proceed->setEnabled(!m_ui->text->document()->isEmpty()); });
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

PasteCvDialog::~PasteCvDialog() = default;

QString PasteCvDialog::text() const
{
    return m_ui->text->toPlainText();
}

} // namespace cursus
