#include "gui/publications/paste_dialog.h"

#include "gui/shell/look.h"
#include "ui_paste_dialog.h"
#include "workflows/input_formats.h"

#include <QPushButton>

namespace cursus {

PasteDialog::PasteDialog(const QString &text, QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::PasteDialog>())
{
    m_ui->setupUi(this);
    applyLook(this);
    setAttribute(Qt::WA_DeleteOnClose);
    m_ui->text->setPlainText(text);

    connect(m_ui->text, &QPlainTextEdit::textChanged, this, &PasteDialog::describe);
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this, [this] {
        if (m_list.identifiers.isEmpty())
            emit importRequested(m_ui->text->toPlainText());
        else
            emit lookupRequested(m_list);
    });
    describe();
}

PasteDialog::~PasteDialog() = default;

void PasteDialog::describe()
{
    const QString text = m_ui->text->toPlainText();
    const QString format = formatOfPastedText(text);
    m_list = format.isEmpty() ? parseIdentifiers(text) : IdentifierList();

    QStringList sentences;
    if (!format.isEmpty())
        sentences.append(tr("This is %1. It is read on this computer.").arg(format));
    if (!m_list.identifiers.isEmpty())
        sentences.append(
            tr("Looking up sends %n identifiers, and nothing else, to doi.org or PubMed.", nullptr,
               int(m_list.identifiers.size())));
    if (!m_list.otherLines.isEmpty() && m_list.identifiers.isEmpty())
        sentences.append(tr("This is read on this computer, as a list of references."));
    else if (!m_list.otherLines.isEmpty())
        sentences.append(tr("%n lines hold no DOI, arXiv id or PMID, and will be left out.",
                            nullptr, int(m_list.otherLines.size())));
    m_ui->reading->setText(sentences.join(u' '));

    QPushButton *confirm = m_ui->buttons->button(QDialogButtonBox::Ok);
    confirm->setText(m_list.identifiers.isEmpty() ? tr("Continue") : tr("Look Up"));
    confirm->setEnabled(!text.trimmed().isEmpty());
}

} // namespace cursus
