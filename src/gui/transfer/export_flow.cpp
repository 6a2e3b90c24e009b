#include "gui/transfer/export_flow.h"

#include "editing/variant_edits.h"
#include "gui/shell/background_job.h"
#include "gui/shell/prompts.h"
#include "workflows/exchange.h"
#include "workflows/export_options.h"
#include "workflows/files.h"
#include "workflows/kept_exports.h"
#include "workflows/workbook_export.h"

#include <QMenu>
#include <QPointer>
#include <QRegularExpression>

namespace cursus {
namespace {

/// In the folder of the CV's last file. Without one, the dialog knows where to start.
QString besideLastExport(const Variant &variant, const QString &name)
{
    const QDir folder = QFileInfo(variant.exportPath).dir();
    return variant.exportPath.isEmpty() || !folder.exists() ? name : folder.filePath(name);
}

QString suggestedPath(const Profile &profile, const Variant &variant, const OutputFormat &format)
{
    const QFileInfo last(variant.exportPath);
    const OutputFormat *lastFormat = outputFormatNamed(variant.exportFormat);
    const auto isForPaper = [](const OutputFormat *one) {
        return one && !one->isData && one->name != "html";
    };
    QString name = fileNameFor(profile, variant, format);
    if (variant.exportPath.isEmpty()) {
        // Only a home page is HTML before its first export.
        if (lastFormat == &format && format.name == "html")
            name = "index.html";
    } else if (lastFormat == &format) {
        name = last.fileName();
    } else if (isForPaper(lastFormat) && isForPaper(&format)) {
        name = last.completeBaseName() + u'.' + format.extensions.first();
    }
    return besideLastExport(variant, name);
}

QStringList notesOn(const Exported &file)
{
    QStringList notes = listProblems(file.warnings);
    if (!file.overruns.isEmpty())
        notes.append(file.overruns.join(u' ') + u' '
                     + ExportFlow::tr("Nothing was cut to meet the limit."));
    return notes;
}

} // namespace

QString filterFor(const OutputFormat &format)
{
    // The dialog takes the first bracket for the start of the patterns.
    return format.label.section(QRegularExpression(" ?[(（]"), 0, 0) + " (*."
           + format.extensions.join(" *.") + u')';
}

QStringList listProblems(const QList<Problem> &problems)
{
    constexpr qsizetype mostShown = 8;
    QStringList sentences;
    for (const Problem &problem : problems.mid(0, mostShown))
        sentences.append(problem.toString());
    if (problems.size() > mostShown)
        sentences.append(ExportFlow::tr("And %n more.", nullptr, int(problems.size() - mostShown)));
    return sentences;
}

ExportFlow::ExportFlow(Workspace &workspace, WindowMemory &memory, const Environment &environment,
                       QWidget *window)
    : QObject(window)
    , m_workspace(workspace)
    , m_memory(memory)
    , m_environment(environment)
    , m_window(window)
{
}

void ExportFlow::fillMenu(QMenu *menu)
{
    bool wasData = false;
    for (const OutputFormat &format : outputFormats()) {
        if (format.isData != wasData)
            menu->addSeparator();
        wasData = format.isData;
        menu->addAction(format.label + u'…', this, [this, &format] { chooseFile(format); })
            ->setObjectName("export-" + format.name);
    }
    menu->addSeparator();
    QAction *parts = menu->addAction(tr("The Packet’s Parts as PDFs in a Folder…"), this,
                                     [this] { exportPacketAsFolder(outputFormats().first()); });
    parts->setObjectName("exportPartsAction");
    QAction *site = menu->addAction(tr("Home Page as a Folder…"), this, [this] {
        exportAsFolder(tr("Export the Home Page"), *outputFormatNamed("html"));
    });
    site->setObjectName("exportSiteAction");
    connect(menu, &QMenu::aboutToShow, this, [this, parts, site] {
        const OpenProfile *open = m_workspace.current();
        parts->setVisible(open && open->variant().isPacket());
        site->setVisible(open && open->variant().isCv());
    });
    menu->addAction(tr("All Documents to a Folder…"), this, &ExportFlow::exportAll)
        ->setObjectName("exportAllAction");
    menu->actions().constFirst()->setShortcut(tr("Ctrl+Shift+E"));
}

void ExportFlow::exportAgain()
{
    // A path that came with an imported profile is only a suggestion, never written to unasked.
    const Variant &variant = m_workspace.current()->variant();
    const OutputFormat *format = outputFormatNamed(variant.exportFormat);
    if (format && m_memory.hasExportedTo(variant.exportPath, variant.id))
        exportTo(variant.exportPath, *format);
    else
        chooseFile(format ? *format : outputFormats().first());
}

CvRequest ExportFlow::request() const
{
    const OpenProfile *open = m_workspace.current();
    return {open->profile(), open->variant(), m_environment};
}

void ExportFlow::chooseFile(const OutputFormat &format)
{
    const OpenProfile *open = m_workspace.current();
    if (!open)
        return;
    if (open->variant().isPacket() && !format.isData && format.name != "pdf")
        return exportPacketAsFolder(format);
    askFileToSave(m_window, tr("Export"), filterFor(format),
                  suggestedPath(open->profile(), open->variant(), format),
                  [this, &format](const QString &path) { exportTo(path, format); });
}

void ExportFlow::exportTo(const QString &path, const OutputFormat &format)
{
    if (refusesLibrary(path))
        return;
    rememberExport(*m_workspace.current(), path, format.name);
    m_memory.rememberExportTo(path, m_workspace.current()->variant().id);
    const auto write = [this, path, &format, keep = keeper()](const CvRequest &job) {
        writeInBackground(
            m_window, path, [job, &format] { return format.write(job); }, keep,
            format.isData ? VariantId() : job.variant.id);
    };
    if (!format.carriesLineage())
        return write(request());

    // The ledger must not tell of edits that a crash could still take from the library.
    m_workspace.save().then(this, [this, write, asked = request(),
                                   key = m_workspace.currentKey()](const Result<> &saved) {
        if (!saved)
            return write(asked);
        const auto addHistory = [asked, key](Library &library) -> Result<CvRequest> {
            CvRequest job = asked;
            job.history = noteExport(library, key, job.profile);
            return job;
        };
        m_workspace.storage()
            .run(addHistory)
            .then(this,
                  [write, asked](const Result<CvRequest> &job) { write(job.value_or(asked)); });
    });
}

void ExportFlow::exportSection()
{
    const OpenProfile &open = *m_workspace.current();
    const OutputFormat &format = *outputFormatNamed("xlsx");
    saveAs(
        m_window, fileNameFor(open.profile(), open.variant(), format), filterFor(format),
        [job = request(), section = open.place().section] { return exportWorkbook(job, section); });
}

void ExportFlow::saveAs(QWidget *parent, const QString &fileName, const QString &filter,
                        const Writer &write)
{
    askFileToSave(parent, tr("Save"), filter,
                  besideLastExport(m_workspace.current()->variant(), fileName),
                  [this, parent, write](const QString &path) {
                      if (!refusesLibrary(path))
                          writeInBackground(parent, path, write);
                  });
}

bool ExportFlow::refusesLibrary(const QString &path) const
{
    const bool isLibrary = isSameFile(path, m_workspace.storage().path());
    if (isLibrary)
        showProblem(m_window, tr("Nothing was exported."),
                    {tr("this file is your Cursus library; choose another name"), {}, path});
    return isLibrary;
}

void ExportFlow::writeInBackground(QWidget *parent, const QString &path, const Writer &write,
                                   const Keeper &keep, const VariantId &document)
{
    runInBackground(
        parent, this, tr("Exporting…"), write,
        [this, asker = QPointer(parent), path, keep, document](const Result<Exported> &result) {
            QWidget *above = asker && asker->isVisible() ? asker.get() : m_window;
            const auto written =
                result.and_then([&](const Exported &file) { return writeFile(path, file.bytes); });
            if (!written)
                return showProblem(above, tr("Nothing was exported."), written.error());
            if (keep)
                keep({{path, *result, document}});
            emit exported(path);
            if (const QStringList notes = notesOn(*result); !notes.isEmpty())
                openMessage(above, QMessageBox::Information,
                            tr("The file was written, but please note:"), notes.join("\n\n"));
        });
}

void ExportFlow::finishWriting()
{
    m_workspace.storage().waitForDone();
    QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
    jobPool()->waitForDone();
    QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
    m_workspace.storage().waitForDone();
}

ExportFlow::Keeper ExportFlow::keeper()
{
    return [this, key = m_workspace.currentKey(),
            profile = m_workspace.current()->profile()](const QList<NamedExport> &files) {
        if (files.value(0).document.isNull())
            return;
        m_workspace.storage()
            .run([key, profile, files, today = m_environment.today](Library &library) {
                return noteExported(library, key, profile, files, today);
            })
            .then(this, [this](const Result<> &kept) {
                if (!kept)
                    emit keepingFailed(kept.error().cause);
            });
    };
}

void ExportFlow::exportAll()
{
    const Profile profile = m_workspace.current()->profile();
    QList<CvRequest> requests;
    for (const Variant &variant : profile.variants)
        requests.append({profile, variant, m_environment});
    exportToFolder(tr("Export All Documents"), [requests](const QString &folder) {
        return exportEach(requests, nullptr).transform([&](const QList<NamedExport> &files) {
            return inFolder(files, folder);
        });
    });
}

void ExportFlow::exportPacketAsFolder(const OutputFormat &format)
{
    exportAsFolder(tr("Export the Packet’s Parts"), format);
}

void ExportFlow::exportAsFolder(const QString &title, const OutputFormat &format)
{
    exportToFolder(title, [job = request(), &format](const QString &folder) {
        return exportsTo(folder + u'/', job, format);
    });
}

void ExportFlow::exportToFolder(const QString &title, const FolderWriter &make)
{
    askFolder(m_window, title, QFileDialog::AcceptSave,
              besideLastExport(m_workspace.current()->variant(), {}),
              [this, make, keep = keeper()](const QString &folder) {
                  runInBackground(
                      m_window, this, tr("Exporting…"), [make, folder] { return make(folder); },
                      [this, folder, keep](const Result<QList<NamedExport>> &files) {
                          if (!files)
                              return showProblem(m_window, tr("Nothing was exported."),
                                                 files.error());
                          confirmAndWrite(folder, *files, keep);
                      });
              });
}

/// Asks before it replaces a file that Cursus did not write, or wrote from another document.
void ExportFlow::confirmAndWrite(const QString &folder, const QList<NamedExport> &files,
                                 const Keeper &keep)
{
    QStringList foreign;
    for (const NamedExport &file : files) {
        if (QFileInfo(file.fileName).size() > 0
            && !m_memory.hasExportedTo(file.fileName, file.document))
            foreign.append(QFileInfo(file.fileName).fileName());
    }
    const auto writeAll = [this, folder, files, keep] {
        QStringList notes;
        for (const NamedExport &file : files) {
            if (const auto written = writeFile(file.fileName, file.content.bytes); !written)
                return showProblem(m_window, tr("Not all files were written."), written.error());
            m_memory.rememberExportTo(file.fileName, file.document);
            for (const QString &note : notesOn(file.content))
                notes.append(QFileInfo(file.fileName).fileName() + ": " + note);
        }
        keep(files);
        emit exported(folder);
        if (!notes.isEmpty())
            openMessage(m_window, QMessageBox::Information,
                        tr("The files were written, but please note:"), notes.join("\n\n"));
    };

    if (foreign.isEmpty())
        return writeAll();
    openMessage(m_window, QMessageBox::Question, tr("Replace these files?"), foreign.join(u'\n'),
                {{tr("&Replace"), writeAll}});
}

void ExportFlow::saveCopies(const std::function<void()> &then)
{
    saveCopies(m_workspace.unsaved(), then);
}

void ExportFlow::saveCopies(QList<Profile> profiles, const std::function<void()> &then)
{
    if (profiles.isEmpty()) {
        if (then)
            then();
        return;
    }
    const Profile profile = profiles.takeFirst();
    const OutputFormat &format = *outputFormatNamed("cursus");
    askFileToSave(m_window, tr("Save a Copy of “%1”").arg(profile.name), filterFor(format),
                  suggestedPath(profile, {}, format),
                  [this, profile, profiles, then, &format](const QString &path) {
                      if (refusesLibrary(path))
                          return;
                      const auto written = format.write({profile}).and_then(
                          [&](const Exported &file) { return writeFile(path, file.bytes); });
                      if (!written)
                          return showProblem(m_window, tr("The copy was not saved."),
                                             written.error());
                      emit exported(path);
                      saveCopies(profiles, then);
                  });
}

} // namespace cursus
