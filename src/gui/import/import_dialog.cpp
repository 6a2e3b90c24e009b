#include "gui/import/import_dialog.h"

#include "editing/window_language.h"
#include "gui/shell/change_rows.h"
#include "gui/shell/look.h"
#include "gui/shell/prompts.h"
#include "select/owner_names.h"
#include "ui_import_dialog.h"

#include <QCheckBox>
#include <QFileInfo>
#include <QPushButton>

namespace cursus {
namespace {

using Status = ImportItem::Status;

/// Holds a row's index in the plan's entries, or -1 for the person.
constexpr int indexRole = Qt::UserRole;
/// Holds a row's index in the plan's conflicts in settings.
constexpr int conflictRole = Qt::UserRole + 1;

QTreeWidgetItem *addHeading(QTreeWidget *tree, const QString &title, qsizetype count)
{
    auto *heading =
        new QTreeWidgetItem(tree, {QString("%1 (%2)").arg(title, QString::number(count))});
    QFont font = tree->font();
    font.setBold(true);
    heading->setFont(0, font);
    heading->setFirstColumnSpanned(true);
    return heading;
}

/// "Publications: 300 · Grants: 8"
QString tallyOfNew(const ImportPlan &plan)
{
    QHash<const Kind *, int> counts;
    for (const ImportItem &item : plan.entries) {
        if (item.status == Status::New)
            ++counts[item.entry->kind];
    }
    QStringList parts;
    for (const Kind &kind : entryKinds()) {
        if (counts.contains(&kind))
            parts.append(ImportDialog::tr("%1: %L2")
                             .arg(kind.pluralLabel.translated())
                             .arg(counts.value(&kind)));
    }
    return parts.join(" · ");
}

/// Someone else's CV is better off in a profile of its own.
bool isSamePerson(const Profile &left, const Profile &right)
{
    const auto &name = right.person->fields[key::name];
    return name == PersonName() || !left.person->fields.contains(key::name)
           || OwnerNames(*left.person).matches(name);
}

} // namespace

ImportDialog::ImportDialog(const Incoming &incoming, const std::optional<ImportPlan> &merge,
                           const Profile &into, QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::ImportDialog>())
    , m_incoming(incoming)
    , m_merge(merge)
{
    m_ui->setupUi(this);
    applyLook(this);
    setAttribute(Qt::WA_DeleteOnClose);
    m_ui->mergeChoice->setText(tr("&Add to the profile “%1”").arg(literalLabel(into.name)));
    m_ui->createChoice->setText(
        tr("&Create the profile “%1”").arg(literalLabel(incoming.profile->name)));
    m_ui->mergeChoice->setVisible(merge.has_value());
    m_ui->createChoice->setVisible(merge.has_value());
    if (!merge)
        setWindowTitle(tr("Import into the New Profile “%1”").arg(incoming.profile->name));
    if (merge && (merge->ledger || isSamePerson(into, *incoming.profile)))
        m_ui->mergeChoice->setChecked(true);
    else
        m_ui->createChoice->setChecked(true);
    m_ui->buttons->button(QDialogButtonBox::Ok)->setText(tr("Import"));
    m_ui->items->setColumnWidth(0, width() / 2);
    makeRowsRoomy(m_ui->items);

    connect(m_ui->createChoice, &QAbstractButton::toggled, this, &ImportDialog::showPlan);
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    showPlan();
}

ImportDialog::~ImportDialog() = default;

bool ImportDialog::createsProfile() const
{
    return m_ui->createChoice->isChecked();
}

ImportPlan ImportDialog::plan() const
{
    ImportPlan plan = m_shown;
    for (QTreeWidgetItemIterator row(m_ui->items); *row; ++row) {
        const bool isTicked = (*row)->checkState(0) == Qt::Checked;
        if (const QVariant index = (*row)->data(0, indexRole); index.isValid()) {
            ImportItem &item = index.toInt() < 0 ? plan.person : plan.entries[index.toInt()];
            item.accepted = isTicked;
        }
        if (const QVariant index = (*row)->data(0, conflictRole); index.isValid())
            plan.conflicts[index.toInt()].accepted = isTicked;
    }
    return plan;
}

void ImportDialog::offerNoNewProfile()
{
    m_ui->mergeChoice->setChecked(true);
    m_ui->mergeChoice->hide();
    m_ui->createChoice->hide();
}

QCheckBox *ImportDialog::addChoice(const QString &objectName, const QString &text, bool isTicked)
{
    auto *box = new QCheckBox(text, this);
    box->setObjectName(objectName);
    box->setChecked(isTicked);
    m_ui->column->insertWidget(m_ui->column->indexOf(m_ui->buttons), box);
    setTabOrder(m_ui->items, box);
    return box;
}

void ImportDialog::addNotes(const QString &title, const QList<Problem> &notes)
{
    m_notes.append({title, notes});
    showPlan();
}

void ImportDialog::reject()
{
    if (m_incoming.isCorrected)
        askBeforeRejecting(this);
    else
        QDialog::reject();
}

void ImportDialog::showPlan()
{
    m_shown = createsProfile() ? planNewProfile(*m_incoming.profile) : *m_merge;
    QStringList help{tr("Untick what you do not want.")};
    if (!createsProfile())
        help.append(tr("You can undo the import afterwards."));
    m_ui->help->setText((help + m_shown.remarks).join(u' '));
    m_ui->items->clear();
    for (const auto &[title, notes] : std::as_const(m_notes))
        addProblems(title, notes);
    addProblems(tr("Could not be read"), m_incoming.errors);
    addProblems(tr("Read, with a warning"), m_incoming.warnings);
    addProblems(tr("Records that were merged with another"), m_incoming.merges);
    addGroup(Status::Conflict,
             tr("Changed both here and in the file: tick to use the file’s value, untick to keep "
                "yours"));
    addSettingsConflicts();
    addGroup(Status::Removed, tr("Deleted on the other computer"));
    addGroup(Status::Changed, tr("Changed"));
    addGroup(Status::New, tr("New"));
    addGroup(Status::Declined, tr("Deleted or left out earlier"));
    addGroup(Status::Unchanged, tr("Already there"));
}

void ImportDialog::addGroup(Status status, const QString &title)
{
    QList<QTreeWidgetItem *> rows;
    bool hasUntaken = false;
    for (qsizetype index = -1; index < m_shown.entries.size(); ++index) {
        const ImportItem &item = index < 0 ? m_shown.person : m_shown.entries.at(index);
        const bool isNobody = index < 0 && m_incoming.profile->person->fields == Fields();
        if (item.status != status || isNobody)
            continue;
        rows.append(makeChangeRow(status == Status::New ? nullptr : item.fallback, item.entry));
        for (const FieldChange &change : item.untaken)
            addChangeRow(
                rows.last(), change.label,
                tr("%1 stays; the file has: %2")
                    .arg(change.beforeIn(windowLanguage()), change.afterIn(windowLanguage())));
        hasUntaken = hasUntaken || !item.untaken.isEmpty();
        if (status != Status::Unchanged) {
            rows.last()->setData(0, indexRole, index);
            rows.last()->setCheckState(0, item.accepted ? Qt::Checked : Qt::Unchecked);
        }
    }
    if (rows.isEmpty())
        return;
    QTreeWidgetItem *heading = addHeading(m_ui->items, title, rows.size());
    heading->addChildren(rows);
    if (status == Status::New) {
        heading->setFirstColumnSpanned(false);
        heading->setText(1, tallyOfNew(m_shown));
    }
    if (status != Status::Unchanged)
        heading->setFlags(heading->flags() | Qt::ItemIsAutoTristate);
    if (status != Status::Unchanged || hasUntaken)
        m_ui->items->expandRecursively(m_ui->items->indexFromItem(heading));
}

void ImportDialog::addSettingsConflicts()
{
    if (m_shown.conflicts.isEmpty())
        return;
    QTreeWidgetItem *heading = addHeading(
        m_ui->items,
        tr("Settings changed on both computers: tick to use the file’s, untick to keep yours"),
        m_shown.conflicts.size());
    for (qsizetype index = 0; index < m_shown.conflicts.size(); ++index) {
        const SettingsConflict &conflict = m_shown.conflicts.at(index);
        auto *row = new QTreeWidgetItem(heading, {conflict.subject});
        row->setData(0, conflictRole, index);
        row->setCheckState(0, conflict.accepted ? Qt::Checked : Qt::Unchecked);
        addChangeRows(row, conflict.changes);
    }
    heading->setFlags(heading->flags() | Qt::ItemIsAutoTristate);
    m_ui->items->expandRecursively(m_ui->items->indexFromItem(heading));
}

void ImportDialog::addProblems(const QString &title, const QList<Problem> &problems)
{
    if (problems.isEmpty())
        return;
    QTreeWidgetItem *heading = addHeading(m_ui->items, title, problems.size());
    for (Problem problem : problems) {
        problem.file = QFileInfo(problem.file).fileName();
        auto *row = new QTreeWidgetItem(heading, {problem.toString()});
        row->setToolTip(0, literalToolTip(row->text(0)));
        row->setFirstColumnSpanned(true);
    }
    heading->setExpanded(true);
}

} // namespace cursus
