#include "gui/documents/addressee_dialog.h"

#include "base/plain_text.h"
#include "gui/documents/address_box.h"
#include "gui/fields/field_label.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace cursus {

AddresseeDialog::AddresseeDialog(QWidget *parent)
    : QDialog(parent)
    , m_institution(new QLineEdit(this))
    , m_recipient(new QLineEdit(this))
    , m_address(makeAddressBox(this))
{
    setWindowTitle(tr("Duplicate for Another Institution"));
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(480);
    QLabel *note = makeExplanation(this);
    note->setText(
        tr("If the text still names the old institution, “Things to check” will show you where."));
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, this);
    QPushButton *duplicate = buttons->button(QDialogButtonBox::Ok);
    duplicate->setText(tr("Duplicate"));
    duplicate->setEnabled(false);

    auto *form = new QFormLayout(this);
    form->addRow(tr("Institution"), m_institution);
    form->addRow(tr("Recipient"), m_recipient);
    form->addRow(tr("Address"), m_address);
    form->addRow(note);
    form->addRow(buttons);

    connect(m_institution, &QLineEdit::textChanged, this,
            [duplicate](const QString &name) { duplicate->setEnabled(!isBlank(name)); });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_institution->setFocus();
}

Letter AddresseeDialog::addressee() const
{
    return {m_recipient->text().simplified(), m_institution->text().simplified(),
            m_address->toPlainText().trimmed()};
}

} // namespace cursus
