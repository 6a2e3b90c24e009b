#pragma once

#include "editing/workspace.h"
#include "gui/shell/window_memory.h"
#include "workflows/export_all.h"

#include <QObject>

class QMenu;

namespace cursus {

/// For a file dialog.
QString filterFor(const OutputFormat &format);

/// Exports the CV that is in front, as it is in memory.
class ExportFlow : public QObject
{
    Q_OBJECT

public:
    /// Runs on another thread.
    using Writer = std::function<Result<Exported>()>;

    ExportFlow(Workspace &workspace, WindowMemory &memory, const Environment &environment,
               QWidget *window);

    /// The CV that is in front.
    CvRequest request() const;

    /// Adds an action for each format.
    void fillMenu(QMenu *menu);
    /// To the CV's last file; as a new PDF if it has none.
    void exportAgain();
    /// Asks for a folder, and writes each CV there in the format that it last had.
    void exportAll();

    /// Asks where to put the section that is in front, as a workbook.
    void exportSection();

    /// Asks where to put a file that is no CV, such as a report, and writes it.
    void saveAs(QWidget *parent, const QString &fileName, const QString &filter,
                const Writer &write);

    /// Saves each profile with edits that the library could not take as a bundle elsewhere.
    void saveCopies(const std::function<void()> &then = {});

    /// Waits for the exports that are under way, and writes their files.
    void finishWriting();

signals:
    void exported(const QString &path);

private:
    void chooseFile(const OutputFormat &format);
    void exportTo(const QString &path, const OutputFormat &format);
    bool refusesLibrary(const QString &path) const;
    void writeInBackground(QWidget *parent, const QString &path, const Writer &write);
    void confirmAndWrite(const QString &folder, const QList<NamedExport> &files);
    void saveCopies(QList<Profile> profiles, const std::function<void()> &then);

    Workspace &m_workspace;
    WindowMemory &m_memory;
    const Environment &m_environment;
    QWidget *m_window;
};

} // namespace cursus
