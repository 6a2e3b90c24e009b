#include "gui/transfer/export_flow.h"

#include "editing/section_edits.h"
#include "gui/shell/prompts.h"
#include "gui/transfer/background_job.h"
#include "output/printing.h"
#include "store/history.h"
#include "workflows/files.h"

#include <QMenu>
#include <QPrintDialog>
#include <QPrintPreviewDialog>
#include <QPrinter>
#include <QRegularExpression>
#include <QStandardPaths>

namespace cursus {
namespace {

QString filterFor(const OutputFormat &format)
{
    // The dialog takes the first bracket for the start of the patterns.
    return format.label.section(" (", 0, 0) + " (*." + format.extensions.join(" *.") + u')';
}

/// Beside the CV's last file, or else in the user's documents.
QString suggestedPath(const Profile &profile, const Variant &variant, const OutputFormat &format)
{
    const QFileInfo last(variant.exportPath);
    if (!variant.exportPath.isEmpty() && variant.exportFormat == format.name && last.dir().exists())
        return last.filePath();
    static const QRegularExpression forbidden(R"([\\/:*?"<>|\s]+)");
    const QString owner = profile.person->fields.text("name");
    QString name = format.isData || owner.isEmpty()
                       ? profile.name
                       : owner + (variant.complete ? QString(" CV") : u' ' + variant.name);
    if (format.name == "jsonresume")
        name += ".resume";
    const QDir folder =
        variant.exportPath.isEmpty()
            ? QDir(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation))
            : last.dir();
    return (folder.exists() ? folder : QDir::home())
        .filePath(name.replace(forbidden, " ").trimmed() + u'.' + format.extensions.first());
}

template <class Dialog>
Dialog *makePrintDialog(const std::shared_ptr<QPrinter> &printer, QWidget *window)
{
    auto *dialog = new Dialog(printer.get(), window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    // The connection holds the printer for as long as the dialog needs it.
    QObject::connect(dialog, &QObject::destroyed, window, [printer] {});
    return dialog;
}

} // namespace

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
    bool isData = false;
    for (const OutputFormat &format : outputFormats()) {
        if (std::exchange(isData, format.isData) != format.isData)
            menu->addSeparator();
        menu->addAction(format.label + u'…', this, [this, &format] { chooseFile(format); })
            ->setObjectName("export-" + format.name);
    }
    menu->actions().constFirst()->setShortcut(tr("Ctrl+Shift+E"));
}

void ExportFlow::exportAgain()
{
    // A path that came with an imported profile is only a suggestion, never written to unasked.
    const Variant &variant = m_workspace.current()->variant();
    const OutputFormat *format = outputFormatNamed(variant.exportFormat);
    if (format && m_memory.hasExportedTo(variant.exportPath))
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
    askFileToSave(m_window, tr("Export"), filterFor(format),
                  suggestedPath(open->profile(), open->variant(), format),
                  [this, &format](const QString &path) { exportTo(path, format); });
}

void ExportFlow::exportTo(const QString &path, const OutputFormat &format)
{
    if (isSameFile(path, m_workspace.library().path()))
        return showProblem(m_window, tr("Nothing was exported."),
                           {tr("this file is the library itself"), {}, path});
    rememberExport(*m_workspace.current(), path, format.name);
    m_memory.rememberExportTo(path);
    CvRequest job = request();
    if (format.carriesLineage())
        job.lineage =
            History(m_workspace.library()).noteExport(m_workspace.currentKey(), job.profile);

    const auto finish = [this, path](const Result<Exported> &result) {
        const auto written =
            result.and_then([&](const Exported &file) { return writeFile(path, file.bytes); });
        if (!written)
            return showProblem(m_window, tr("Nothing was exported."), written.error());
        emit exported(path);
        QStringList notes;
        for (const Problem &warning : result->warnings)
            notes.append(warning.toString());
        if (result->linesOverLimit > 0)
            notes.append(tr("The CV is over its page limit by %n lines. Nothing was dropped.",
                            nullptr, result->linesOverLimit));
        if (!notes.isEmpty())
            openMessage(m_window, QMessageBox::Information, tr("The file is written, but note:"),
                        notes.join("\n\n"));
    };
    runInBackground(
        m_window, this, tr("Exporting…"), [job, &format] { return format.write(job); }, finish);
}

void ExportFlow::withPrinter(
    const std::function<void(const Pages &, const std::shared_ptr<QPrinter> &)> &then)
{
    runInBackground(
        m_window, this, tr("Laying out…"), [job = request()] { return Pipeline().pages(job); },
        [this, then](const Result<Pages> &pages) {
            if (!pages)
                return showProblem(m_window, tr("Nothing was printed."), pages.error());
            const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
            preparePrinter(*printer, *pages);
            then(*pages, printer);
        });
}

void ExportFlow::print()
{
    withPrinter([this](const Pages &pages, const std::shared_ptr<QPrinter> &printer) {
        auto *dialog = makePrintDialog<QPrintDialog>(printer, m_window);
        dialog->setMinMax(1, int(pages.pages.size()));
        connect(dialog, qOverload<QPrinter *>(&QPrintDialog::accepted), this,
                [this, pages](QPrinter *chosen) {
                    showIfFailed(m_window, tr("Nothing was printed."), printPages(pages, *chosen));
                });
        dialog->open();
    });
}

void ExportFlow::previewPrint()
{
    withPrinter([this](const Pages &pages, const std::shared_ptr<QPrinter> &printer) {
        auto *dialog = makePrintDialog<QPrintPreviewDialog>(printer, m_window);
        connect(dialog, &QPrintPreviewDialog::paintRequested, this,
                [this, pages](QPrinter *chosen) {
                    showIfFailed(m_window, tr("Nothing was printed."), printPages(pages, *chosen));
                });
        dialog->resize(m_window->size() * 0.9);
        dialog->open();
    });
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
