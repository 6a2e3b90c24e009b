#pragma once

#include "editing/workspace.h"

#include <QMenu>

namespace cursus {

/// Switches between the library's profiles, and creates, renames, duplicates and deletes them.
class ProfileMenu : public QMenu
{
    Q_OBJECT

public:
    ProfileMenu(Workspace &workspace, QWidget *window);

    void startEmpty();
    void openSample();

private:
    void refresh();
    void list(const QList<Library::Listing> &profiles);
    void create(const Profile &profile);
    void rename();
    void duplicate();
    void remove();

    Workspace &m_workspace;
    QActionGroup *m_profiles;
    /// Those that need an open profile.
    QList<QAction *> m_profileActions;
};

} // namespace cursus
