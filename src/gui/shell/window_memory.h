#pragma once

#include "editing/workspace.h"
#include "gui/shell/look.h"

#include <QDir>
#include <QObject>

class QMenu;
class QSettings;

namespace cursus {

/// Remembers between launches the window's size, appearance and language, the profile in front,
/// where in each profile the user was, their folders and tables, and which files Cursus wrote.
class WindowMemory : public QObject
{
    Q_OBJECT

public:
    /// Each has its own last folder, so that no letter is offered the folder of a public site.
    enum class FolderUse { Opening, SavingFiles, SavingFolders };

    WindowMemory(QSettings &settings, Workspace &workspace, QObject *parent = nullptr);

    /// That of the main window above a widget. Null if there is none.
    static WindowMemory *of(const QObject *widget);

    /// The profile that was in front.
    ProfileKey lastProfile() const;
    void restorePlace(OpenProfile &open) const;
    void rememberPlace(const OpenProfile &open);

    /// Fills the menu with the appearances to choose from, and applies the remembered one.
    void manageAppearance(QMenu *menu);
    /// The choice holds from the next start, through languageIn().
    void manageLanguage(QMenu *menu);
    /// The language that was chosen, or else the system's.
    static QString languageIn(const QSettings &settings);

    void restoreGeometry(QWidget *window) const;
    void rememberGeometry(const QWidget *window);

    /// Whether the last export to this file on this computer was of that document.
    bool hasExportedTo(const QString &path, const VariantId &document) const;
    void rememberExportTo(const QString &path, const VariantId &document);

    /// Where the user last opened a file, or saved one. At first, their documents.
    QDir lastFolder(FolderUse use) const;
    void rememberFolder(FolderUse use, const QString &path);

    /// Whether entries are shown as a table.
    bool showsTable() const;
    void setShowsTable(bool showsTable);
    /// Empty until the user has chosen columns for this kind.
    QStringList tableColumns(const Kind &kind) const;
    void setTableColumns(const Kind &kind, const QStringList &keys);

    bool checksSpelling() const;
    void setChecksSpelling(bool isOn);

    QByteArray paneSizes() const;
    void setPaneSizes(const QByteArray &sizes);

private:
    QSettings &m_settings;
    Workspace &m_workspace;
};

} // namespace cursus
