#include "gui/reports/activity_dialog.h"

#include "compose/reports/activity.h"
#include "editing/models/entry_row.h"
#include "gui/reports/save_menu.h"
#include "gui/shell/look.h"
#include "record/values/typed_dates.h"
#include "select/filled_section.h"
#include "ui_activity_dialog.h"

namespace cursus {

ActivityDialog::ActivityDialog(const Profile &profile, ExportFlow &exports,
                               const Environment &environment, QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::ActivityDialog>())
    , m_profile(profile)
    , m_today(environment.today)
{
    m_ui->setupUi(this);
    applyLook(this);
    setAttribute(Qt::WA_DeleteOnClose);
    makeListOfTwoColumns(m_ui->entries);
    m_ui->saveButton->setMenu(makeSaveMenu(this, exports, environment, tr("Activity report"),
                                           [this] { return m_excerpt; }));
    m_ui->buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);

    // Early in a year, the report that is due is the last one's.
    const QString year = QString::number(m_today.addMonths(-4).year());
    for (QLineEdit *edit : {m_ui->from, m_ui->to}) {
        edit->setText(year);
        connect(edit, &QLineEdit::textEdited, this, &ActivityDialog::refresh);
    }
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    refresh();
}

ActivityDialog::~ActivityDialog() = default;

void ActivityDialog::refresh()
{
    const auto from = parseDate(m_ui->from->text());
    const auto to = parseDate(m_ui->to->text());
    m_ui->entries->clear();
    m_ui->saveButton->setEnabled(false);
    if (!from || !to)
        return m_ui->hint->setText(tr("Type two dates, such as 2025, Sep 2025 or 2025-09-01."));
    if (from->firstDay() > to->lastDay())
        return m_ui->hint->setText(tr("The second date is before the first."));

    m_excerpt = activityBetween(m_profile, *from, *to, m_today);
    m_ui->hint->setText(
        tr("%n entries of the full CV fall in this period. Undated entries are left out, except "
           "papers in progress if the period includes today.",
           nullptr, int(m_excerpt.entries.size())));
    m_ui->saveButton->setEnabled(true);
    for (const FilledSection &filled : fillSections(m_excerpt, m_excerpt.fullVariant(), m_today)) {
        auto *heading = new QTreeWidgetItem(m_ui->entries, {filled.section.title});
        for (const EntryPtr &entry : filled.entries)
            new QTreeWidgetItem(
                heading, {entry->caption(),
                          EntryRow{entry}.data(EntryRow::DateColumn, Qt::DisplayRole).toString()});
    }
}

} // namespace cursus
