#include "gui/import/encoding_dialog.h"

#include "ui_encoding_dialog.h"

#include <QPushButton>

namespace cursus {

EncodingDialog::EncodingDialog(const QString &fileName, const QList<EncodingChoice> &choices,
                               QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::EncodingDialog>())
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    m_ui->lead->setText(tr("“%1” does not say how its letters are encoded. Choose the encoding in "
                           "which the lines below read correctly.")
                            .arg(fileName));
    m_ui->buttons->button(QDialogButtonBox::Ok)->setText(tr("Continue"));
    connect(m_ui->encoding, &QComboBox::currentIndexChanged, this, [this, choices](int index) {
        m_ui->preview->setPlainText(choices.value(index).preview);
    });
    for (const EncodingChoice &choice : choices)
        m_ui->encoding->addItem(choice.label, choice.encoding);
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

EncodingDialog::~EncodingDialog() = default;

QString EncodingDialog::encoding() const
{
    return m_ui->encoding->currentData().toString();
}

} // namespace cursus
