#include "gui/upkeep/upkeep_flow.h"

#include "gui/import/import_dialog.h"
#include "gui/import/import_flow.h"
#include "gui/shell/background_job.h"
#include "gui/shell/prompts.h"
#include "gui/transfer/export_flow.h"

#include <QApplication>

namespace cursus {
namespace {

/// A paragraph for each problem, whose file is named without its folder.
QString refreshNotesOn(QList<Problem> problems)
{
    for (Problem &problem : problems)
        problem.file = QFileInfo(QDir::cleanPath(problem.file)).fileName();
    return listProblems(problems).join("\n\n");
}

/// The window, or the dialog over it from which the user has asked.
QWidget *frontOf(QWidget *window)
{
    QWidget *dialog = window->findChild<QDialog *>("upkeepDialog");
    return dialog && dialog->isVisible() ? dialog : window;
}

} // namespace

UpkeepFlow::UpkeepFlow(Workspace &workspace, ImportFlow &import, const Environment &environment,
                       QWidget *window)
    : QObject(window)
    , m_workspace(workspace)
    , m_import(import)
    , m_environment(environment)
    , m_window(window)
{
    m_settling.setSingleShot(true);
    m_settling.setInterval(std::chrono::milliseconds(700));
    const auto settle = [this] { m_settling.start(); };
    connect(&m_settling, &QTimer::timeout, this, &UpkeepFlow::countChanges);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, settle);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, settle);
    connect(&import, &ImportFlow::linked, this, &UpkeepFlow::link);
    connect(&workspace, &Workspace::currentChanged, this, [this, settle] {
        m_upkeep = {};
        m_stamps.clear();
        emit changesCounted(0);
        emit upkeepChanged();
        load(settle);
    });
    // A command may have linked a file meanwhile, and folders on a network report no changes.
    connect(qApp, &QGuiApplication::applicationStateChanged, this,
            [this, settle](Qt::ApplicationState state) {
                if (state == Qt::ApplicationActive)
                    load(settle);
            });
}

void UpkeepFlow::load(const std::function<void()> &then)
{
    const ProfileKey key = m_workspace.currentKey();
    if (m_workspace.current())
        m_workspace.storage()
            .run([key](Library &library) { return Upkeeps(library).of(key); })
            .then(this, [this, key, then](const Result<Upkeep> &upkeep) {
                // A library that cannot be read has its own banner.
                if (upkeep)
                    adopt(*upkeep, key, then);
            });
}

void UpkeepFlow::change(const std::function<void(Upkeep &)> &edit,
                        const std::function<void()> &then)
{
    const ProfileKey key = m_workspace.currentKey();
    m_workspace.storage()
        .run([key, edit](Library &library) { return Upkeeps(library).change(key, edit); })
        .then(this, [this, key, then](const Result<Upkeep> &upkeep) {
            if (upkeep)
                adopt(*upkeep, key, then);
            else
                showProblem(frontOf(m_window), tr("The change could not be saved in the library."),
                            upkeep.error());
        });
}

void UpkeepFlow::adopt(const Upkeep &upkeep, ProfileKey key, const std::function<void()> &then)
{
    if (key != m_workspace.currentKey() || !m_workspace.current())
        return;
    m_upkeep = upkeep;
    watch();
    emit upkeepChanged();
    if (then)
        then();
}

/// The folders too, because many programs save by putting a new file in the place of the old.
void UpkeepFlow::watch()
{
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    for (const LinkedFile &file : std::as_const(m_upkeep.links)) {
        for (const QString &path : {file.path, QFileInfo(file.path).path()}) {
            if (QFileInfo::exists(path))
                m_watcher.addPath(path);
        }
    }
}

void UpkeepFlow::countChanges()
{
    watch();
    QStringList stamps;
    for (const LinkedFile &link : std::as_const(m_upkeep.links)) {
        const QFileInfo file(link.path);
        stamps.append(
            QString("%1 %2").arg(file.size()).arg(file.lastModified().toMSecsSinceEpoch()));
    }
    if (stamps == m_stamps)
        return;
    m_stamps = stamps;
    if (!m_workspace.current())
        return;
    const auto count = [links = m_upkeep.links, profile = m_workspace.current()->profile(),
                        environment = m_environment] {
        return int(changesIn(links, profile, environment).count());
    };
    QtConcurrent::run(jobPool(), count)
        .then(this, [this, key = m_workspace.currentKey()](int changes) {
            if (key == m_workspace.currentKey())
                emit changesCounted(changes);
        });
}

void UpkeepFlow::chooseFileToLink()
{
    askFilesToOpen(frontOf(m_window), tr("Link a File"),
                   tr("Bibliographies and spreadsheets (*.bib *.ris *.nbib *.json *.xlsx *.csv "
                      "*.tsv);;All files (*)"),
                   QFileDialog::ExistingFile,
                   [this](const QStringList &paths) { m_import.importToLink(paths.first()); });
}

void UpkeepFlow::link(const LinkedFile &file)
{
    if (const auto free = checkNotKept(file.path, m_upkeep); !free)
        return showProblem(frontOf(m_window), tr("The file was imported, but could not be linked."),
                           free.error());
    change([file](Upkeep &upkeep) { upkeep.put(file); });
}

void UpkeepFlow::chooseExportToKeep(const OutputFormat &format, bool isFolder)
{
    const OpenProfile &open = *m_workspace.current();
    const auto keepAt = [this, &format](const QString &path) { keep(path, format); };
    if (isFolder)
        askFolder(frontOf(m_window), tr("Keep an Export"), QFileDialog::AcceptSave, {}, keepAt);
    else
        askFileToSave(frontOf(m_window), tr("Keep an Export"), filterFor(format),
                      fileNameFor(open.profile(), open.variant(), format), keepAt);
}

void UpkeepFlow::keep(const QString &path, const OutputFormat &format)
{
    if (const auto free = checkNotLinked(path, m_upkeep); !free)
        return showProblem(frontOf(m_window), tr("Nothing was exported."), free.error());
    const KeptExport kept = keptExportTo(path, m_workspace.current()->variant().id, format);
    // The file dialog has asked about a file that is there, but not about those in a folder.
    change([kept](Upkeep &upkeep) { upkeep.put(kept); },
           [this, kept] {
               write({kept}, namesFolder(kept.path) ? IfEdited::Leave : IfEdited::Replace, {});
           });
}

void UpkeepFlow::refresh()
{
    load([this] {
        const Profile before = m_workspace.current()->profile();
        runInBackground(
            frontOf(m_window), this, tr("Reading…"),
            [before, links = m_upkeep.links, environment = m_environment] {
                return changesIn(links, before, environment);
            },
            [this, before, key = m_workspace.currentKey()](const LinkedChanges &changes) {
                if (key == m_workspace.currentKey())
                    review(changes, before);
            });
    });
}

void UpkeepFlow::review(const LinkedChanges &changes, const Profile &before)
{
    const auto goOn = [this, changes](const QList<Problem> &remarks) {
        emit changesCounted(0);
        change([changes](Upkeep &upkeep) { changes.noteMentioned(upkeep); },
               [this, remarks] { write(m_upkeep.exports, IfEdited::Leave, remarks); });
    };
    if (changes.count() == 0)
        return goOn(changes.incoming.errors + changes.departures);
    Incoming incoming = changes.incoming;
    incoming.merges.clear();
    auto *dialog = new ImportDialog(incoming, changes.plan, before, frontOf(m_window));
    dialog->setWindowTitle(tr("Changes in the Linked Files"));
    dialog->offerNoNewProfile();
    dialog->addNotes(tr("No longer in the file"), changes.departures);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog, before, goOn, key = m_workspace.currentKey()] {
                if (key != m_workspace.currentKey())
                    return;
                const auto merged = mergeWithinLimits(dialog->plan());
                if (!merged)
                    return showProblem(frontOf(m_window), tr("Nothing was imported."),
                                       merged.error());
                m_import.takeMerged(*merged, before);
                goOn({});
            });
    dialog->open();
}

/// On the library's thread, so that what is written is also noted before the window closes.
void UpkeepFlow::write(const QList<KeptExport> &exports, IfEdited ifEdited,
                       const QList<Problem> &remarks)
{
    auto future = m_workspace.storage().run([chosen = Upkeep{m_upkeep.links, exports}, ifEdited,
                                             key = m_workspace.currentKey(),
                                             profile = m_workspace.current()->profile(),
                                             environment = m_environment](Library &library) {
        const Rewritten result = rewrite(chosen, profile, environment, ifEdited);
        return noteRewritten(library, key, profile, result).transform([&] { return result; });
    });
    emit announced(tr("Refreshing…"));
    future.then(
        this, [this, remarks, key = m_workspace.currentKey()](const Result<Rewritten> &result) {
            if (!result)
                showProblem(frontOf(m_window), tr("The change could not be saved in the library."),
                            result.error());
            else if (key == m_workspace.currentKey())
                load([this, remarks, done = *result] { report(done, remarks); });
        });
}

void UpkeepFlow::report(const Rewritten &result, const QList<Problem> &remarks)
{
    emit announced(result.exports.isEmpty()
                       ? tr("The linked files have been read.")
                       : tr("%n exports are up to date.", nullptr, int(result.exports.size())));
    const QList<Problem> notes = result.errors + remarks + result.overruns + result.warnings;
    if (result.edited.isEmpty()) {
        if (!notes.isEmpty())
            openMessage(frontOf(m_window), QMessageBox::Information,
                        tr("The refresh is done, but please note:"), refreshNotesOn(notes));
        return;
    }
    QStringList paths;
    for (const KeptExport &kept : result.edited)
        paths.append(QDir::toNativeSeparators(kept.path));
    openMessage(frontOf(m_window), QMessageBox::Question,
                tr("These files have been edited since Cursus wrote them. Replace them?"),
                QString(paths.join(u'\n') + "\n\n" + refreshNotesOn(notes)).trimmed(),
                {{tr("&Replace"),
                  [this, edited = result.edited] { write(edited, IfEdited::Replace, {}); }}});
}

} // namespace cursus
