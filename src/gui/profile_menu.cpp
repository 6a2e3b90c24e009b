#include "gui/profile_menu.h"

#include "gui/history/history_dialog.h"
#include "gui/history/trash_dialog.h"
#include "gui/shell/look.h"
#include "gui/shell/prompts.h"
#include "workflows/importing.h"

#include <QActionGroup>

namespace cursus {

ProfileMenu::ProfileMenu(Workspace &workspace, QWidget *window)
    : QMenu(tr("&Profile"), window)
    , m_workspace(workspace)
    , m_profiles(new QActionGroup(this))
{
    const auto add = [this](const char *name, const QString &label,
                            const std::function<void()> &run) {
        QAction *action = addAction(label, this, run);
        action->setObjectName(name);
        return action;
    };
    addSeparator();
    add("newProfileAction", tr("&New…"), [this] {
        askText(parentWidget(), tr("New Profile"), tr("Name of the profile:"), {},
                [this](const QString &name) { create(newProfile(name)); });
    })->setShortcut(tr("Ctrl+Shift+N"));
    add("sampleAction", tr("Open the &Sample"), [this] { openSample(); });
    addSeparator();
    m_profileActions = {
        add("renameProfileAction", tr("&Rename…"), [this] { rename(); }),
        add("duplicateProfileAction", tr("D&uplicate"), [this] { duplicate(); }),
        add("deleteProfileAction", tr("&Delete…"), [this] { remove(); }),
        addSeparator(),
        add("historyAction", tr("&History…"),
            [this] { (new HistoryDialog(m_workspace, parentWidget()))->open(); }),
    };
    add("trashAction", tr("&Trash…"),
        [this] { (new TrashDialog(m_workspace, parentWidget()))->open(); });
    connect(this, &QMenu::aboutToShow, this, &ProfileMenu::refresh);
    // So that the list is nearly always right already when the menu opens.
    connect(&m_workspace, &Workspace::currentChanged, this, &ProfileMenu::refresh);
}

void ProfileMenu::startEmpty()
{
    create(newProfile(tr("My CV")));
}

void ProfileMenu::openSample()
{
    const auto findOrCreate = [](Library &library) -> Result<std::optional<StoredProfile>> {
        const Profile sample = sampleProfile();
        if (const auto existing = library.find(sample.name); existing && *existing)
            return existing;
        return library.create(sample);
    };
    showIfFailed(parentWidget(), tr("The profile could not be opened."),
                 m_workspace.open(findOrCreate));
}

void ProfileMenu::refresh()
{
    for (QAction *action : std::as_const(m_profileActions))
        action->setEnabled(m_workspace.current() != nullptr);
    m_workspace.storage()
        .run([](Library &library) { return library.profiles(); })
        .then(this, [this](const Result<QList<Library::Listing>> &profiles) {
            if (profiles)
                list(*profiles);
        });
}

void ProfileMenu::list(const QList<Library::Listing> &profiles)
{
    for (QAction *action : m_profiles->actions()) {
        m_profiles->removeAction(action);
        removeAction(action);
        // Choosing it may have led here.
        action->deleteLater();
    }
    QAction *first = actions().constFirst();
    for (const Library::Listing &listing : profiles) {
        QAction *action = m_profiles->addAction(literalLabel(listing.name));
        action->setCheckable(true);
        action->setChecked(listing.key == m_workspace.currentKey());
        connect(action, &QAction::triggered, this, [this, key = listing.key] {
            showIfFailed(parentWidget(), tr("The profile could not be opened."),
                         m_workspace.open(key));
        });
        insertAction(first, action);
    }
}

void ProfileMenu::create(const Profile &profile)
{
    showIfFailed(parentWidget(), tr("The profile could not be created."),
                 m_workspace.create(profile));
}

void ProfileMenu::rename()
{
    OpenProfile *open = m_workspace.current();
    askText(parentWidget(), tr("Rename Profile"), tr("Name of the profile:"), open->profile().name,
            [open](const QString &name) {
                Profile after = open->profile();
                after.name = name;
                open->apply({tr("Rename Profile"), after, open->place()});
            });
}

void ProfileMenu::duplicate()
{
    Profile copy = m_workspace.current()->profile();
    copy.ledgerName.clear();
    // Or exporting again from the copy would replace the original's file.
    for (Variant &variant : copy.variants)
        variant.exportPath.clear();
    create(copy);
}

void ProfileMenu::remove()
{
    openMessage(parentWidget(), QMessageBox::Question,
                tr("Delete the profile “%1”?").arg(m_workspace.current()->profile().name),
                tr("It stays in the trash for 30 days."),
                {{tr("&Delete"), [this, asked = m_workspace.currentKey()] {
                      if (asked == m_workspace.currentKey())
                          showIfFailed(parentWidget(), tr("The profile could not be deleted."),
                                       m_workspace.removeCurrent());
                  }}});
}

} // namespace cursus
