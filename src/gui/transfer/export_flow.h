#pragma once

#include "editing/workspace.h"
#include "gui/shell/window_memory.h"
#include "workflows/export_all.h"

#include <QObject>

class QMenu;

namespace cursus {

/// For a file dialog.
QString filterFor(const OutputFormat &format);

/// For a message: a sentence for each of the first few problems, and one that counts the rest.
QStringList listProblems(const QList<Problem> &problems);

/// Exports the document that is in front, as it is in memory.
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
    /// The files are written, but the library has no copy of them.
    void keepingFailed(const QString &cause);

private:
    /// Makes the files for this folder, each named by its whole path. Runs on another thread.
    using FolderWriter = std::function<Result<QList<NamedExport>>(const QString &)>;
    /// Gives the library a copy of the files that were written.
    using Keeper = std::function<void(const QList<NamedExport> &)>;

    void chooseFile(const OutputFormat &format);
    /// Asks for a folder, and writes each document there in the format that it last had.
    void exportAll();
    void exportPacketAsFolder(const OutputFormat &format);
    /// Asks for a folder, and writes the packet's parts or the CV's home page there.
    void exportAsFolder(const QString &title, const OutputFormat &format);
    void exportTo(const QString &path, const OutputFormat &format);
    bool refusesLibrary(const QString &path) const;
    void writeInBackground(QWidget *parent, const QString &path, const Writer &write,
                           const Keeper &keep = {}, const VariantId &document = {});
    void exportToFolder(const QString &title, const FolderWriter &make);
    void confirmAndWrite(const QString &folder, const QList<NamedExport> &files,
                         const Keeper &keep);
    /// For the profile as it is now.
    Keeper keeper();
    void saveCopies(QList<Profile> profiles, const std::function<void()> &then);

    Workspace &m_workspace;
    WindowMemory &m_memory;
    const Environment &m_environment;
    QWidget *m_window;
};

} // namespace cursus
