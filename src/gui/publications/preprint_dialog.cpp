#include "gui/publications/preprint_dialog.h"

#include "editing/entry_edits.h"
#include "editing/note_edits.h"
#include "editing/window_language.h"
#include "gui/shell/look.h"
#include "ui_preprint_dialog.h"
#include <QHeaderView>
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
    m_ui->fields->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_ui->fields->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    m_ui->fields->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    connect(m_ui->fields->horizontalHeader(), &QHeaderView::sectionResized, m_ui->fields,
            &QTableView::resizeRowsToContents, Qt::QueuedConnection);

    QPushButton *keep = m_ui->buttons->addButton(tr("&Keep Both"), QDialogButtonBox::ActionRole);
    QPushButton *merge = m_ui->buttons->addButton(tr("&Merge"), QDialogButtonBox::AcceptRole);
    keep->setObjectName("keepBoth");
    merge->setObjectName("merge");
    merge->setDefault(true);
    m_ui->buttons->button(QDialogButtonBox::Close)->setText(tr("&Later"));
    connect(keep, &QAbstractButton::clicked, this, [this] {
        dismiss(m_open, {PreprintPair(m_pair).checkKey()}, tr("Keep Both Versions"));
    });
    connect(merge, &QAbstractButton::clicked, this,
            [this] { mergePreprint(m_open, PreprintPair(m_pair)); });
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&m_open, &OpenProfile::changed, this, &PreprintDialog::showNext);
    connect(&m_open, &QObject::destroyed, this, &QDialog::reject);
    showNext();
}

PreprintDialog::~PreprintDialog() = default;

void PreprintDialog::showNext()
{
    constexpr qsizetype longestValue = 400;
    const QList<PreprintPair> pairs = findPreprintPairs(m_open.profile());
    if (pairs.isEmpty())
        return accept();
    m_pair = pairs.first();
    m_ui->heading->setText(pairs.size() == 1
                               ? tr("Is this one paper?")
                               : tr("Is this one paper? (%1 to decide)").arg(pairs.size()));

    QTableWidget *table = m_ui->fields;
    table->setRowCount(0);
    for (const Field &field : publicationKind().fields) {
        const QStringList values{shownText(field, m_pair.preprint->fields.value(field.key)),
                                 shownText(field, m_pair.published->fields.value(field.key))};
        if (values.join(QString()).isEmpty() || field.key == key::variables)
            continue;
        const int row = table->rowCount();
        table->insertRow(row);
        table->setVerticalHeaderItem(row, new QTableWidgetItem(field.label.translated()));
        for (int column = 0; column < values.size(); ++column) {
            auto *cell = new QTableWidgetItem(values[column].left(longestValue));
            if (values.first() == values.last())
                cell->setForeground(palette().placeholderText());
            table->setItem(row, column, cell);
        }
    }
}

} // namespace cursus
