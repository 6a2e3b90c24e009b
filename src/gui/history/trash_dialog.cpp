#include "gui/history/trash_dialog.h"

#include "editing/entry_edits.h"
#include "gui/shell/look.h"
#include "gui/shell/prompts.h"
#include "ui_trash_dialog.h"

namespace cursus {

TrashDialog::TrashDialog(Workspace &workspace, QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::TrashDialog>())
    , m_workspace(workspace)
{
    m_ui->setupUi(this);
    applyLook(this);
    setAttribute(Qt::WA_DeleteOnClose);
    m_ui->items->setColumnWidth(0, width() / 2);
    m_ui->restoreButton->setEnabled(false);

    connect(m_ui->items, &QTreeWidget::itemSelectionChanged, this,
            [this] { m_ui->restoreButton->setEnabled(!m_ui->items->selectedItems().isEmpty()); });
    connect(m_ui->restoreButton, &QAbstractButton::clicked, this, &TrashDialog::restoreSelected);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&m_workspace, &Workspace::currentChanged, this, &QDialog::reject);
    // A deleted entry reaches the trash when its profile is saved.
    m_workspace.save().then(this, [this](const Result<> &) { read(); });
}

TrashDialog::~TrashDialog() = default;

void TrashDialog::read()
{
    using Content = std::pair<QList<Trash::DeletedProfile>, QList<Trash::DeletedEntry>>;
    const auto readAll = [key = m_workspace.currentKey()](Library &library) -> Result<Content> {
        Trash trash(library);
        const auto profiles = trash.profiles();
        if (!profiles)
            return std::unexpected(profiles.error());
        return trash.entries(key).transform(
            [&](const QList<Trash::DeletedEntry> &entries) { return Content(*profiles, entries); });
    };
    m_workspace.storage().run(readAll).then(this, [this](const Result<Content> &content) {
        if (!content)
            return m_ui->help->setText(content.error().cause);
        std::tie(m_profiles, m_entries) = *content;
        list();
    });
}

void TrashDialog::list()
{
    const auto addRow = [this](const QString &name, const QString &kind, const QDateTime &time) {
        new QTreeWidgetItem(m_ui->items,
                            {name, kind, QLocale().toString(time, QLocale::ShortFormat)});
    };
    for (const Trash::DeletedProfile &deleted : std::as_const(m_profiles))
        addRow(deleted.profile.name, tr("Profile"), deleted.time);
    for (const Trash::DeletedEntry &deleted : std::as_const(m_entries))
        addRow(deleted.entry->caption(), deleted.entry->kind->label.translated(), deleted.time);
}

void TrashDialog::restoreSelected()
{
    const auto isSelected = [this](qsizetype row) {
        return m_ui->items->topLevelItem(int(row))->isSelected();
    };
    QList<EntryPtr> entries;
    for (qsizetype i = 0; i < m_entries.size(); ++i) {
        if (isSelected(m_profiles.size() + i))
            entries.append(m_entries.at(i).entry);
    }
    if (!entries.isEmpty())
        restoreEntries(*m_workspace.current(), entries);
    for (qsizetype i = 0; i < m_profiles.size(); ++i) {
        if (!isSelected(i))
            continue;
        const ProfileKey key = m_profiles.at(i).profile.key;
        const auto restore = [key](Library &library) {
            return Trash(library).restoreProfile(key).and_then([&] { return library.load(key); });
        };
        showIfFailed(parentWidget(), tr("The profile could not be restored."),
                     m_workspace.open(restore));
    }
    accept();
}

} // namespace cursus
