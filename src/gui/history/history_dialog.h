#pragma once

#include "core/merge/differences.h"
#include "editing/workspace.h"

#include <QDialog>

#include <memory>

namespace cursus {

namespace Ui {
class HistoryDialog;
}

/// Lists a profile's versions with what differs in each, and restores one whole or by entry.
class HistoryDialog : public QDialog
{
    Q_OBJECT

public:
    HistoryDialog(Workspace &workspace, QWidget *parent);
    ~HistoryDialog() override;

private:
    void listVersions();
    void showVersion();
    void saveVersion();
    void restoreWhole();
    void restoreSelected();

    std::unique_ptr<Ui::HistoryDialog> m_ui;
    Workspace &m_workspace;
    std::optional<Profile> m_version;
    /// From the version to now, in the order of the rows.
    QList<Difference> m_differences;
};

} // namespace cursus
