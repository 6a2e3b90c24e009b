#pragma once

#include "editing/workspace.h"
#include "store/trash.h"

#include <QDialog>

#include <memory>

namespace cursus {

namespace Ui {
class TrashDialog;
}

/// Lists deleted profiles and the open profile's deleted entries, and restores them.
class TrashDialog : public QDialog
{
    Q_OBJECT

public:
    TrashDialog(Workspace &workspace, QWidget *parent);
    ~TrashDialog() override;

private:
    void read();
    void list();
    void restoreSelected();

    std::unique_ptr<Ui::TrashDialog> m_ui;
    Workspace &m_workspace;
    /// The rows are the profiles, then the entries.
    QList<Trash::DeletedProfile> m_profiles;
    QList<Trash::DeletedEntry> m_entries;
};

} // namespace cursus
