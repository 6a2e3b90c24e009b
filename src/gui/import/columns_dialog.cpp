#include "gui/import/columns_dialog.h"

#include "base/plain_text.h"
#include "editing/window_language.h"
#include "formats/table/conventions.h"
#include "gui/shell/look.h"
#include "ui_columns_dialog.h"
#include <QHeaderView>
#include <QPushButton>

namespace cursus {

namespace {

constexpr qsizetype rowsShown = 12;

void ask(QFormLayout *form, QComboBox *box, const QString &example, const QStringList &answers)
{
    form->setRowVisible(box, !example.isEmpty());
    while (box->count() < answers.size())
        box->addItem({});
    for (int i = 0; i < answers.size(); ++i)
        box->setItemText(i, answers[i].arg(example));
}

std::optional<bool> answerIn(const QComboBox *box, std::optional<bool> settled)
{
    return box->currentIndex() < 0 ? settled : box->currentIndex() == 0;
}

} // namespace

ColumnsDialog::ColumnsDialog(const table::Sheet &sheet, const table::Mapping &guess,
                             QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::ColumnsDialog>())
    , m_sheet(sheet)
    , m_mapping(guess)
{
    m_ui->setupUi(this);
    applyLook(this);
    setAttribute(Qt::WA_DeleteOnClose);
    m_ui->buttons->button(QDialogButtonBox::Ok)->setText(tr("Continue"));
    m_ui->cells->verticalHeader()->hide();
    for (const Kind &one : entryKinds())
        m_ui->kind->addItem(one.label.translated(), one.key);
    m_ui->kind->setCurrentIndex(m_mapping.kind ? m_ui->kind->findData(m_mapping.kind->key) : -1);
    m_ui->headerRow->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_ui->headerRow->addItem(tr("None: every row is an entry"));
    for (const table::Row &row : sheet.rows.mid(0, rowsShown))
        m_ui->headerRow->addItem(tr("In line %1: %2")
                                     .arg(row.line)
                                     .arg(fontMetrics().elidedText(
                                         joinFilled(row.cells, ", ").left(400).simplified(),
                                         Qt::ElideRight, fontMetrics().averageCharWidth() * 100)));

    connect(m_ui->kind, &QComboBox::activated, this, [this] {
        m_mapping = table::guessMapping(m_sheet, findKind(m_ui->kind->currentData().toString()),
                                        windowLanguage());
        showColumns();
    });
    connect(m_ui->headerRow, &QComboBox::activated, this, [this](int index) {
        m_mapping.headerRow = index - 1;
        showColumns();
    });
    for (const QComboBox *box : {m_ui->dateOrder, m_ui->decimalSign})
        connect(box, &QComboBox::activated, this, &ColumnsDialog::showReading);
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    showColumns();
}

ColumnsDialog::~ColumnsDialog() = default;

void ColumnsDialog::showColumns()
{
    QTableWidget *cells = m_ui->cells;
    const QList<table::Row> rows = m_sheet.rows.mid(m_mapping.headerRow + 1, rowsShown);
    m_ui->headerRow->setCurrentIndex(int(m_mapping.headerRow) + 1);
    cells->clear();
    cells->setRowCount(int(rows.size()) + 1);
    cells->setColumnCount(int(m_mapping.targets.size()));
    cells->setHorizontalHeaderLabels(m_sheet.rows.value(m_mapping.headerRow).cells);
    for (int column = 0; column < cells->columnCount(); ++column) {
        auto *box = new QComboBox;
        box->setMaxVisibleItems(20);
        box->setAccessibleName(tr("Field for column %1").arg(column + 1));
        for (const Choice &target :
             m_mapping.kind ? table::targetsFor(*m_mapping.kind) : QList<Choice>())
            box->addItem(target.label.translated(), target.key);
        box->setCurrentIndex(box->findData(m_mapping.targets.at(column)));
        connect(box, &QComboBox::activated, this, [this, box, column] {
            m_mapping.targets[column] = box->currentData().toString();
            showReading();
        });
        cells->setCellWidget(0, column, box);
        for (int row = 0; row < rows.size(); ++row)
            cells->setItem(
                row + 1, column,
                new QTableWidgetItem(rows[row].cells.value(column).left(200).simplified()));
        cells->setColumnWidth(column, fontMetrics().averageCharWidth() * 22);
    }
    showReading();
}

void ColumnsDialog::showReading()
{
    table::settleConventions(m_mapping, m_sheet);
    const table::SheetReading open =
        m_mapping.kind ? table::readRows(m_sheet, m_mapping) : table::SheetReading();
    ask(m_ui->form, m_ui->dateOrder, open.doubtfulDate,
        {tr("In %1 the day comes first"), tr("In %1 the month comes first")});
    ask(m_ui->form, m_ui->decimalSign, open.doubtfulAmount,
        {tr("In %1 a point marks thousands, and a comma decimals"),
         tr("In %1 a comma marks thousands, and a point decimals")});
    m_mapping.isDayFirst = answerIn(m_ui->dateOrder, m_mapping.isDayFirst);
    m_mapping.hasDecimalComma = answerIn(m_ui->decimalSign, m_mapping.hasDecimalComma);

    const bool isSettled =
        (open.doubtfulDate.isEmpty() || m_mapping.isDayFirst.has_value())
        && (open.doubtfulAmount.isEmpty() || m_mapping.hasDecimalComma.has_value());
    m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(isSettled && !open.entries.isEmpty());
    if (!m_mapping.kind)
        m_ui->summary->setText(tr("The columns do not tell what the rows are."));
    else if (!isSettled)
        m_ui->summary->setText(tr("Some cells can be read two ways. Choose one above."));
    else
        m_ui->summary->setText(tr("%n entries", nullptr, int(open.entries.size())));
}

} // namespace cursus
