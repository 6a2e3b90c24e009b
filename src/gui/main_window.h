#pragma once

#include "editing/workspace.h"
#include "workflows/environment.h"

#include <QMainWindow>
#include <QPointer>

#include <memory>

class QLineEdit;
class QSettings;
class QToolButton;

namespace cursus {

namespace Ui {
class MainWindow;
}

class EditorPage;
class ExportFlow;
class ImportFlow;
class ProfileMenu;
class PublicationFlow;
class StatusLine;
class UpkeepFlow;
class WindowMemory;

/// Wires the parts of the window together.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    /// Opens the profile that was last in front, and then imports the files.
    MainWindow(Storage &storage, const Environment &environment, QSettings &settings,
               const QStringList &filesToImport);
    ~MainWindow() override;

    Workspace &workspace() { return m_workspace; }
    void importFiles(const QStringList &paths);

protected:
    bool focusNextPrevChild(bool next) override;
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void buildMenus();
    void buildStatusBar();
    void buildToolBar();
    void connectActions();
    void connectUpkeep();
    void connectWorkspace();
    void showCurrentProfile();
    void makeEditor(OpenProfile &open);
    void connectEditor(OpenProfile &open);
    void showPage();
    void showCheckCount(int count);
    void showUndoSteps();
    void refreshActions();
    void rememberEditor();

    std::unique_ptr<Ui::MainWindow> m_ui;
    /// The parts of the window refer to this one, whose date moves on at midnight.
    Environment m_environment;
    Workspace m_workspace;
    WindowMemory *m_memory;
    ProfileMenu *m_profileMenu;
    ImportFlow *m_import;
    PublicationFlow *m_publications;
    ExportFlow *m_export;
    UpkeepFlow *m_upkeep;
    QMenu *m_variantMenu;
    QMenu *m_reportMenu;
    StatusLine *m_status;
    QToolButton *m_profileButton;
    QToolButton *m_variantButton;
    QToolButton *m_checksButton;
    QLineEdit *m_search;
    QPointer<EditorPage> m_editor;
    bool m_mayDropEdits = false;
};

} // namespace cursus
