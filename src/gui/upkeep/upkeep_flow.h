#pragma once

#include "editing/workspace.h"
#include "workflows/kept_exports.h"
#include "workflows/linked_files.h"

#include <QFileSystemWatcher>

namespace cursus {

class ImportFlow;

/// Watches the files that are linked to the profile in front, and refreshes it and its exports.
class UpkeepFlow : public QObject
{
    Q_OBJECT

public:
    UpkeepFlow(Workspace &workspace, ImportFlow &import, const Environment &environment,
               QWidget *window);

    const Upkeep &upkeep() const { return m_upkeep; }
    /// `then` runs once the library has it, if the profile is still in front.
    void change(const std::function<void(Upkeep &)> &edit, const std::function<void()> &then = {});

    void chooseFileToLink();
    /// For the document in front.
    void chooseExportToKeep(const OutputFormat &format, bool isFolder);
    /// Has the user review what has changed in the linked files, and then writes the exports.
    void refresh();

signals:
    void upkeepChanged();
    void changesCounted(int count);
    void announced(const QString &message);

private:
    void load(const std::function<void()> &then);
    void adopt(const Upkeep &upkeep, ProfileKey key, const std::function<void()> &then);
    void link(const LinkedFile &file);
    void watch();
    /// Emits changesCounted(), unless the linked files are as they were at the last count.
    void countChanges();
    void review(const LinkedChanges &changes, const Profile &before);
    void keep(const QString &path, const OutputFormat &format);
    void write(const QList<KeptExport> &exports, IfEdited ifEdited, const QList<Problem> &remarks);
    void report(const Rewritten &result, const QList<Problem> &remarks);

    Workspace &m_workspace;
    ImportFlow &m_import;
    const Environment &m_environment;
    QWidget *m_window;
    Upkeep m_upkeep;
    QFileSystemWatcher m_watcher;
    /// Waits until a file has stopped changing.
    QTimer m_settling;
    /// The size and time of each linked file at the last count.
    QStringList m_stamps;
};

} // namespace cursus
