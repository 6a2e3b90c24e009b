#include "gui/import/columns_dialog.h"

#include "base/plain_text.h"
#include "editing/window_language.h"
#include "formats/table/conventions.h"
#include "gui/shell/look.h"
#include "gui/shell/prompts.h"
#include "ui_columns_dialog.h"

#include <QHeaderView>
#include <QPushButton>
#include <QTabBar>

namespace cursus {

namespace {

constexpr qsizetype rowsShown = 12;

/// Shows the box if there is an example to ask about. `isFirst` says which answer the user chose.
void showQuestion(QFormLayout *form, QComboBox *box, const QString &example,
                  const QStringList &answers, std::optional<bool> isFirst)
{
    form->setRowVisible(box, !example.isEmpty());
    while (box->count() < answers.size())
        box->addItem({});
    for (int i = 0; i < answers.size(); ++i)
        box->setItemText(i, answers[i].arg(example));
    if (isFirst.has_value())
        box->setCurrentIndex(*isFirst ? 0 : 1);
    else
        box->setCurrentIndex(-1);
}

} // namespace

void ColumnsDialog::Tab::read()
{
    table::settleConventions(mapping, sheet);
    const table::SheetReading open =
        mapping.kind ? table::readRows(sheet, mapping) : table::SheetReading();
    doubtfulDate = open.doubtfulDate;
    doubtfulAmount = open.doubtfulAmount;
    entries = open.entries.size();
    if (saysDayFirst.has_value())
        mapping.isDayFirst = saysDayFirst;
    if (saysDecimalComma.has_value())
        mapping.hasDecimalComma = saysDecimalComma;
}

bool ColumnsDialog::Tab::isSettled() const
{
    return (doubtfulDate.isEmpty() || mapping.isDayFirst.has_value())
           && (doubtfulAmount.isEmpty() || mapping.hasDecimalComma.has_value());
}

ColumnsDialog::ColumnsDialog(const QList<table::MappedSheet> &guesses, QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::ColumnsDialog>())
{
    m_ui->setupUi(this);
    applyLook(this);
    setAttribute(Qt::WA_DeleteOnClose);
    m_ui->buttons->button(QDialogButtonBox::Ok)->setText(tr("Continue"));
    m_ui->cells->verticalHeader()->hide();
    m_ui->headerRow->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const Kind &one : entryKinds())
        m_ui->kind->addItem(one.label.translated(), one.key);
    for (const table::MappedSheet &guess : guesses) {
        m_tabs.append({guess});
        // The first is read when it is shown.
        if (m_tabs.size() > 1)
            m_tabs.last().read();
    }
    if (m_tabs.size() > 1)
        addTabBar();
    connectChoices();
    showSheet();
}

ColumnsDialog::~ColumnsDialog() = default;

QList<table::MappedSheet> ColumnsDialog::sheets() const
{
    QList<table::MappedSheet> taken;
    for (const Tab &each : m_tabs) {
        if (each.mapping.kind)
            taken.append({each.sheet, each.mapping});
    }
    return taken;
}

void ColumnsDialog::addTabBar()
{
    auto *bar = new QTabBar(this);
    bar->setAccessibleName(tr("The sheets of the workbook"));
    bar->setExpanding(false);
    for (const Tab &each : std::as_const(m_tabs))
        bar->addTab(literalLabel(each.sheet.name));
    m_ui->column->insertWidget(0, bar);
    m_ui->kind->addItem(tr("Nothing: leave this sheet out"), QString());
    connect(bar, &QTabBar::currentChanged, this, [this](int index) {
        m_current = index;
        showSheet();
    });
}

void ColumnsDialog::connectChoices()
{
    connect(m_ui->kind, &QComboBox::activated, this, [this] {
        const Kind *kind = findKind(m_ui->kind->currentData().toString());
        tab().mapping = table::guessMapping(tab().sheet, kind, windowLanguage());
        tab().mapping.kind = kind;
        showColumns();
    });
    connect(m_ui->headerRow, &QComboBox::activated, this, [this](int index) {
        tab().mapping.headerRow = index - 1;
        showColumns();
    });
    connect(m_ui->dateOrder, &QComboBox::activated, this, [this](int index) {
        tab().saysDayFirst = index == 0;
        showReading();
    });
    connect(m_ui->decimalSign, &QComboBox::activated, this, [this](int index) {
        tab().saysDecimalComma = index == 0;
        showReading();
    });
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void ColumnsDialog::showSheet()
{
    const Kind *kind = tab().mapping.kind;
    m_ui->kind->setCurrentIndex(m_ui->kind->findData(kind ? kind->key : QString()));
    m_ui->headerRow->clear();
    m_ui->headerRow->addItem(tr("None: every row is an entry"));
    const int room = fontMetrics().averageCharWidth() * 100;
    for (const table::Row &row : tab().sheet.rows.mid(0, rowsShown)) {
        const QString cells = joinFilled(row.cells, ", ").left(400).simplified();
        m_ui->headerRow->addItem(tr("In line %1: %2")
                                     .arg(row.line)
                                     .arg(fontMetrics().elidedText(cells, Qt::ElideRight, room)));
    }
    showColumns();
}

void ColumnsDialog::showColumns()
{
    QTableWidget *cells = m_ui->cells;
    const QList<table::Row> rows = tab().sheet.rows.mid(tab().mapping.headerRow + 1, rowsShown);
    m_ui->headerRow->setCurrentIndex(int(tab().mapping.headerRow) + 1);
    cells->clear();
    cells->setRowCount(int(rows.size()) + 1);
    cells->setColumnCount(int(tab().mapping.targets.size()));
    cells->setHorizontalHeaderLabels(tab().sheet.rows.value(tab().mapping.headerRow).cells);
    QList<Choice> targets;
    if (tab().mapping.kind)
        targets = table::targetsFor(*tab().mapping.kind);
    for (int column = 0; column < cells->columnCount(); ++column) {
        auto *box = new QComboBox;
        box->setMaxVisibleItems(20);
        box->setAccessibleName(tr("Field for column %1").arg(column + 1));
        for (const Choice &target : std::as_const(targets))
            box->addItem(target.label.translated(), target.key);
        box->setCurrentIndex(box->findData(tab().mapping.targets.at(column)));
        connect(box, &QComboBox::activated, this, [this, box, column] {
            tab().mapping.targets[column] = box->currentData().toString();
            showReading();
        });
        cells->setCellWidget(0, column, box);
        for (int row = 0; row < rows.size(); ++row)
            cells->setItem(
                row + 1, column,
                new QTableWidgetItem(rows[row].cells.value(column).left(200).simplified()));
        cells->setColumnWidth(column, fontMetrics().averageCharWidth() * 22);
        cells->setColumnHidden(column, tab().mapping.targets.at(column) == table::Mapping::stamp);
    }
    showReading();
}

void ColumnsDialog::showReading()
{
    tab().read();
    showQuestion(m_ui->form, m_ui->dateOrder, tab().doubtfulDate,
                 {tr("In %1 the day comes first"), tr("In %1 the month comes first")},
                 tab().saysDayFirst);
    showQuestion(m_ui->form, m_ui->decimalSign, tab().doubtfulAmount,
                 {tr("In %1 a point marks thousands, and a comma decimals"),
                  tr("In %1 a comma marks thousands, and a point decimals")},
                 tab().saysDecimalComma);

    qsizetype entries = 0;
    QStringList unsettled;
    QStringList leftOut;
    for (const Tab &each : std::as_const(m_tabs)) {
        entries += each.entries;
        if (!each.isSettled())
            unsettled.append(each.sheet.name);
        if (!each.mapping.kind)
            leftOut.append(each.sheet.name);
    }
    m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(unsettled.isEmpty() && entries > 0);
    QString summary = tr("%n entries", nullptr, int(entries));
    if (leftOut.size() == m_tabs.size())
        summary = tr("Choose above what kind of entry each row is.");
    else if (!tab().isSettled())
        summary = tr("Some cells can be read in two ways. Choose how above.");
    else if (!unsettled.isEmpty())
        summary =
            tr("Some cells in the sheet “%1” can be read in two ways.").arg(unsettled.first());
    else if (!leftOut.isEmpty())
        summary += " · " + tr("Left out: %1").arg(leftOut.join(", "));
    m_ui->summary->setText(summary);
}

} // namespace cursus
