#include "gui/history/history_dialog.h"

#include "editing/entry_edits.h"
#include "gui/shell/change_rows.h"
#include "gui/shell/prompts.h"
#include "ui_history_dialog.h"

#include <QHeaderView>
#include <QPointer>

namespace cursus {
namespace {

QString labelOf(const History::Version &version)
{
    switch (version.reason) {
    case History::Reason::Named:
        return version.name;
    case History::Reason::Conflict:
        return HistoryDialog::tr("Before a conflicting edit");
    case History::Reason::BundleExported:
        return HistoryDialog::tr("Exported as a bundle");
    case History::Reason::BundleImported:
        return HistoryDialog::tr("From an imported bundle");
    case History::Reason::LargeChange:
        return HistoryDialog::tr("Before a change to several entries");
    case History::Reason::Beginning:
        return HistoryDialog::tr("As first imported");
    case History::Reason::Exported:
        return HistoryDialog::tr("Exported as %1").arg(version.name);
    case History::Reason::Automatic:
        break;
    }
    return HistoryDialog::tr("Automatic");
}

/// A version's variants as they would show today's entries, without what the user did not set.
QList<Variant> settingsOf(const Profile &version, const Profile &now, QDate today)
{
    QList<Variant> variants = version.variants;
    for (Variant &variant : variants) {
        variant.sections = sectionsOf(fillSections(now, variant, today));
        variant.exportPath.clear();
        variant.exportFormat.clear();
    }
    return variants;
}

} // namespace

HistoryDialog::HistoryDialog(Workspace &workspace, QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::HistoryDialog>())
    , m_workspace(workspace)
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    m_ui->splitter->setSizes({440, 560});
    m_ui->versions->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    m_ui->changes->setColumnWidth(0, 320);
    m_ui->saveButton->setDefault(true);

    connect(m_ui->name, &QLineEdit::textChanged, this, [this](const QString &name) {
        m_ui->saveButton->setEnabled(!name.trimmed().isEmpty());
    });
    connect(m_ui->saveButton, &QAbstractButton::clicked, this, &HistoryDialog::saveVersion);
    connect(m_ui->versions, &QTreeWidget::currentItemChanged, this, &HistoryDialog::readVersion);
    connect(m_ui->changes, &QTreeWidget::itemSelectionChanged, this, [this] {
        m_ui->restoreEntriesButton->setEnabled(!m_differences.isEmpty()
                                               && !m_ui->changes->selectedItems().isEmpty());
    });
    connect(m_ui->restoreAllButton, &QAbstractButton::clicked, this, &HistoryDialog::restoreWhole);
    connect(m_ui->restoreEntriesButton, &QAbstractButton::clicked, this,
            &HistoryDialog::restoreSelected);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&m_workspace, &Workspace::currentChanged, this, &QDialog::reject);

    m_ui->saveButton->setEnabled(false);
    m_ui->restoreAllButton->setEnabled(false);
    m_ui->restoreEntriesButton->setEnabled(false);
    // Saving may add a version.
    m_workspace.save().then(this, [this](const Result<> &) { readVersions(); });
}

HistoryDialog::~HistoryDialog() = default;

void HistoryDialog::readVersions()
{
    m_workspace.storage()
        .run([key = m_workspace.currentKey()](Library &library) {
            return History(library).versions(key);
        })
        .then(this,
              [this](const Result<QList<History::Version>> &versions) { listVersions(versions); });
}

void HistoryDialog::listVersions(const Result<QList<History::Version>> &versions)
{
    m_ui->versions->clear();
    for (const History::Version &version : versions.value_or(QList<History::Version>())) {
        auto *row = new QTreeWidgetItem(
            m_ui->versions,
            {QLocale().toString(version.time, QLocale::ShortFormat), labelOf(version)});
        row->setData(0, Qt::UserRole, version.key);
    }
    m_ui->versions->setCurrentItem(m_ui->versions->topLevelItem(0));

    if (!versions)
        showProblem(this, tr("The history could not be read."), versions.error());
}

void HistoryDialog::readVersion()
{
    m_ui->changes->clear();
    m_version.reset();
    m_differences.clear();
    m_ui->restoreAllButton->setEnabled(false);
    m_ui->restoreEntriesButton->setEnabled(false);
    m_reading.cancel();
    const QTreeWidgetItem *row = m_ui->versions->currentItem();
    if (!row)
        return;
    m_reading =
        m_workspace.storage().run([key = row->data(0, Qt::UserRole).toLongLong()](
                                      Library &library) { return History(library).load(key); });
    m_reading.then(this, [this](const Result<Profile> &version) {
        if (version)
            showVersion(*version);
        else
            showProblem(this, tr("The history could not be read."), version.error());
    });
}

void HistoryDialog::showVersion(const Profile &version)
{
    m_version = version;
    m_ui->restoreAllButton->setEnabled(true);

    const Profile &now = m_workspace.current()->profile();
    m_differences = differences(*m_version, now);
    for (const Difference &difference : std::as_const(m_differences)) {
        QTreeWidgetItem *row = makeChangeRow(difference.before, difference.after);
        if (!difference.before)
            row->setText(1, tr("Added since"));
        else if (!difference.after)
            row->setText(1, tr("Deleted since"));
        else
            row->setText(1, tr("Changed since"));
        m_ui->changes->addTopLevelItem(row);
    }
    const QDate today = m_workspace.current()->today();
    const bool settingsDiffer = settingsOf(*m_version, now, today) != settingsOf(now, now, today);
    if (settingsDiffer || m_differences.isEmpty()) {
        const QString note =
            settingsDiffer ? tr("Sections or settings differ.") : tr("Nothing differs.");
        (new QTreeWidgetItem(m_ui->changes, {note}))->setFlags(Qt::NoItemFlags);
    }
    m_ui->changes->expandAll();
}

void HistoryDialog::saveVersion()
{
    const auto save = [key = m_workspace.currentKey(), profile = m_workspace.current()->profile(),
                       name = m_ui->name->text().simplified()](Library &library) {
        return History(library).saveNamed(key, profile, name);
    };
    m_ui->saveButton->setEnabled(false);
    // A failure is told even if the dialog has been closed by then.
    const auto report = [dialog = QPointer(this), window = parentWidget()](const Result<> &saved) {
        showIfFailed(dialog ? dialog.get() : window, tr("The version was not saved."), saved);
        if (dialog)
            dialog->finishSaving(saved.has_value());
    };
    m_workspace.storage().run(save).then(parentWidget(), report);
}

void HistoryDialog::finishSaving(bool isSaved)
{
    m_ui->saveButton->setEnabled(!isSaved);
    if (isSaved) {
        m_ui->name->clear();
        readVersions();
    }
}

void HistoryDialog::restoreWhole()
{
    restoreVersion(*m_workspace.current(), *m_version);
    accept();
}

void HistoryDialog::restoreSelected()
{
    QSet<int> rows;
    for (QTreeWidgetItem *row : m_ui->changes->selectedItems())
        rows.insert(m_ui->changes->indexOfTopLevelItem(row->parent() ? row->parent() : row));
    QList<EntryPtr> entries;
    QList<EntryId> absent;
    for (int row = 0; row < m_differences.size(); ++row) {
        if (!rows.contains(row))
            continue;
        const Difference &difference = m_differences.at(row);
        if (difference.before)
            entries.append(difference.before);
        else
            absent.append(difference.after->id);
    }
    restoreEntries(*m_workspace.current(), entries, absent, m_version->assets);
    accept();
}

} // namespace cursus
