#pragma once

#include "editing/workspace.h"
#include "merge/differences.h"
#include "store/history.h"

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
    void readVersions();
    void listVersions(const Result<QList<History::Version>> &versions);
    void readVersion();
    void showVersion(const Profile &version);
    void saveVersion();
    void finishSaving(bool isSaved);
    void restoreWhole();
    void restoreSelected();

    std::unique_ptr<Ui::HistoryDialog> m_ui;
    Workspace &m_workspace;
    /// Of the selected version. Selecting another cancels it.
    QFuture<Result<Profile>> m_reading;
    std::optional<Profile> m_version;
    /// From the version to now, in the order of the rows.
    QList<Difference> m_differences;
};

} // namespace cursus
