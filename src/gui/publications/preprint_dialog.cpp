#include "gui/publications/preprint_dialog.h"

#include "editing/merge_edits.h"
#include "editing/note_edits.h"
#include "gui/shell/look.h"
#include "ui_preprint_dialog.h"

#include <QPushButton>

namespace cursus {

PreprintDialog::PreprintDialog(OpenProfile &open, QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::PreprintDialog>())
    , m_open(open)
{
    m_ui->setupUi(this);
    applyLook(this);
    setAttribute(Qt::WA_DeleteOnClose);
    m_ui->fields->setHorizontalHeaderLabels({tr("Preprint"), tr("Published")});

    QPushButton *keep = m_ui->buttons->addButton(tr("&Keep Both"), QDialogButtonBox::ActionRole);
    QPushButton *merge = m_ui->buttons->addButton(tr("&Merge"), QDialogButtonBox::AcceptRole);
    keep->setObjectName("keepBoth");
    merge->setObjectName("merge");
    merge->setDefault(true);
    m_ui->buttons->button(QDialogButtonBox::Close)->setText(tr("&Later"));
    connect(keep, &QAbstractButton::clicked, this,
            [this] { dismiss(m_open, {m_pair.checkKey()}, tr("Keep Both Versions")); });
    connect(merge, &QAbstractButton::clicked, this, [this] {
        // A copy, because the edit shows the next pair.
        const PreprintPair pair = m_pair;
        mergePreprint(m_open, pair);
    });
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&m_open, &OpenProfile::changed, this, &PreprintDialog::showNext);
    connect(&m_open, &QObject::destroyed, this, &QDialog::reject);
    showNext();
}

PreprintDialog::~PreprintDialog() = default;

void PreprintDialog::showNext()
{
    const QList<PreprintPair> pairs = findPreprintPairs(m_open.profile());
    if (pairs.isEmpty())
        return accept();
    m_pair = pairs.first();
    m_ui->heading->setText(pairs.size() == 1
                               ? tr("Is this one paper?")
                               : tr("Is this one paper? (%1 to decide)").arg(pairs.size()));
    m_ui->fields->showEntries(*m_pair.preprint, *m_pair.published, false);
}

} // namespace cursus
