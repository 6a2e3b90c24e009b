#include "gui/import/import_flow.h"

#include "core/values/orcid_id.h"
#include "editing/edit_privacy.h"
#include "formats/orcid/reader.h"
#include "formats/text/reader.h"
#include "gui/import/columns_dialog.h"
#include "gui/import/encoding_dialog.h"
#include "gui/import/import_dialog.h"
#include "gui/import/paste_cv_dialog.h"
#include "gui/import/review_dialog.h"
#include "gui/shell/background_job.h"
#include "gui/shell/prompts.h"
#include "lookup/orcid_lookup.h"
#include "workflows/import_proposal.h"
#include "workflows/input_formats.h"
#include "workflows/library_import.h"

#include <QProgressDialog>
#include <QThreadPool>
#include <QTimer>

namespace cursus {

ImportFlow::ImportFlow(Workspace &workspace, const Environment &environment, QWidget *window)
    : QObject(window)
    , m_workspace(workspace)
    , m_environment(environment)
    , m_window(window)
{
}

void ImportFlow::chooseFiles()
{
    QStringList patterns;
    for (const InputFormat &format : inputFormats()) {
        for (const QString &extension : format.extensions)
            patterns.append("*." + extension);
    }
    patterns.removeDuplicates();
    askFilesToOpen(
        m_window, tr("Import"),
        tr("CVs, bibliographies and spreadsheets (%1);;All files (*)").arg(patterns.join(u' ')),
        QFileDialog::ExistingFiles, [this](const QStringList &paths) { importFiles(paths); });
}

void ImportFlow::chooseFolder()
{
    askFolder(m_window, tr("Import an Unpacked LinkedIn or ORCID Export"), {},
              [this](const QString &path) { importFiles({path}); });
}

void ImportFlow::importFiles(const QStringList &paths)
{
    m_home.clear();
    const auto read = [paths] {
        Readings readings;
        for (const QString &path : paths)
            readings.append(readPath(path, {.defersReviews = true}));
        return readings;
    };
    runInBackground(m_window, this, tr("Reading…"), read,
                    [this](const Readings &readings) { settle(readings); });
}

void ImportFlow::askForText()
{
    auto *dialog = new PasteCvDialog(m_window);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { importText(dialog->text()); });
    dialog->open();
}

void ImportFlow::importText(const QString &text, const Kind *kind)
{
    const OpenProfile *open = m_workspace.current();
    m_home = open && kind ? homeOf(*kind, open->variant()) : QList<VariantId>();
    runInBackground(
        m_window, this, tr("Reading…"),
        [text, kind] { return Readings{readPasted(text, {kind, true})}; },
        [this](const Readings &readings) { settle(readings); });
}

void ImportFlow::askForOrcid()
{
    const OpenProfile *open = m_workspace.current();
    const QString own =
        open ? findOrcidId(open->profile().person->fields.text("links")) : QString();
    askText(
        m_window, tr("Fetch an ORCID Record"),
        tr("Cursus sends this iD, and nothing else, to ORCID:"), own, [this](const QString &text) {
            if (const QString id = findOrcidId(text); !id.isEmpty())
                return fetchOrcid(id);
            showProblem(m_window, tr("Nothing was fetched."),
                        {tr("“%1” is no valid ORCID iD: a digit is missing or wrong.").arg(text)});
        });
}

void ImportFlow::fetchOrcid(const QString &id)
{
    auto *progress = new QProgressDialog(tr("Fetching the record…"), tr("Cancel"), 0, 0, m_window);
    progress->show();
    const auto *lookup = new OrcidLookup(id, m_environment.services.orcid, progress);
    connect(progress, &QProgressDialog::canceled, progress, &QObject::deleteLater);
    connect(lookup, &OrcidLookup::failed, this, [this, progress](const Problem &problem) {
        progress->deleteLater();
        showProblem(m_window, tr("Nothing was fetched."), problem);
    });
    connect(lookup, &OrcidLookup::finished, this,
            [this, progress](const QList<Tree> &documents, const Warnings &warnings) {
                progress->deleteLater();
                import([documents, warnings] {
                    return mergeReadings(
                        {orcid::read(documents).transform([&](const Warned<Profile> &read) {
                            return Reading{read.value, warnings + read.warnings};
                        })});
                });
            });
}

void ImportFlow::settle(const Readings &readings)
{
    const auto waiting = std::ranges::find_if(readings, [](const Result<Reading> &reading) {
        return reading && reading->review != InputFormat::Review::None;
    });
    if (waiting == readings.end())
        import([readings] { return mergeReadings(readings); });
    else if ((*waiting)->review == InputFormat::Review::Encoding)
        askEncoding(readings, waiting - readings.begin());
    else if ((*waiting)->review == InputFormat::Review::Columns)
        askColumns(readings, waiting - readings.begin());
    else
        reviewText(readings, waiting - readings.begin());
}

void ImportFlow::askEncoding(const Readings &readings, qsizetype index)
{
    runInBackground(
        m_window, this, tr("Reading…"),
        [bytes = readings[index]->file.bytes] { return encodingChoices(bytes, QLocale::system()); },
        [=, this](const QList<EncodingChoice> &choices) {
            // No encoding reads it, so this attempt ends with the error that says why.
            if (choices.isEmpty())
                return readAgain(readings, index, {.encoding = "UTF-8"});
            auto *dialog =
                new EncodingDialog(QFileInfo(readings[index]->path).fileName(), choices, m_window);
            connect(dialog, &QDialog::accepted, this, [=, this] {
                readAgain(readings, index, {.defersReviews = true, .encoding = dialog->encoding()});
            });
            dialog->open();
        });
}

void ImportFlow::readAgain(const Readings &readings, qsizetype index, const ReadOptions &options)
{
    const auto read = [=] {
        Readings again = readings;
        again[index] = readPath(readings[index]->path, options);
        return again;
    };
    runInBackground(m_window, this, tr("Reading…"), read,
                    [this](const Readings &again) { settle(again); });
}

void ImportFlow::askColumns(const Readings &readings, qsizetype index)
{
    const InputFile file = readings[index]->file;
    runInBackground(
        m_window, this, tr("Reading…"), [file] { return table::readSheet(file.text); },
        [=, this](const Result<table::Sheet> &sheet) {
            if (!sheet)
                return resume(readings, index, std::unexpected(sheet.error()));
            auto *dialog = new ColumnsDialog(*sheet, file.kind, m_window);
            connect(dialog, &QDialog::accepted, this,
                    [=, this] { resume(readings, index, table::read(*sheet, dialog->mapping())); });
            dialog->open();
        });
}

void ImportFlow::reviewText(const Readings &readings, qsizetype index)
{
    const auto read = [file = readings[index]->file] {
        return linesOf(file).and_then(
            [&](const text::Lines &lines) { return text::draftOf(lines, file.kind); });
    };
    runInBackground(m_window, this, tr("Reading…"), read,
                    [=, this](const Result<text::Draft> &draft) {
                        if (!draft)
                            return resume(readings, index, std::unexpected(draft.error()));
                        auto *dialog = new ReviewDialog(*draft, m_environment.today, m_window);
                        connect(dialog, &QDialog::accepted, this, [=, this] {
                            Readings reviewed = readings;
                            reviewed[index] = Reading{.profile = dialog->profile(),
                                                      .path = readings[index]->path,
                                                      .isCorrected = dialog->isCorrected()};
                            // With nothing to merge it into, a second review would only repeat the
                            // first.
                            if (readings.size() == 1 && !m_workspace.current())
                                create(mergeReadings(reviewed));
                            else
                                settle(reviewed);
                        });
                        dialog->open();
                    });
}

void ImportFlow::create(const Incoming &incoming)
{
    if (incoming.profile && m_workspace.create(*incoming.profile))
        emit imported({});
    else
        review(incoming, std::nullopt, {});
}

void ImportFlow::resume(Readings readings, qsizetype index, const Result<Warned<Profile>> &read)
{
    const QString path = readings[index]->path;
    if (read)
        readings[index] = Reading{.profile = read->value, .warnings = read->warnings, .path = path};
    else
        readings[index] = failure(read.error().cause, read.error().place, path);
    settle(readings);
}

void ImportFlow::import(const std::function<Incoming()> &read)
{
    const OpenProfile *open = m_workspace.current();
    const Destination destination{m_workspace.library().path(), m_workspace.currentKey(),
                                  open ? std::optional(open->profile()) : std::nullopt,
                                  m_environment.today, std::exchange(m_home, {})};
    runInBackground(
        m_window, this, tr("Reading…"), [=] { return propose(read(), destination); },
        [this, destination](const Proposal &proposal) {
            if (proposal.copy && m_workspace.open(*proposal.copy))
                return import([incoming = proposal.incoming] { return incoming; });
            review(proposal.incoming,
                   destination.key == m_workspace.currentKey() ? proposal.merge : std::nullopt,
                   destination.profile.value_or(Profile()));
        });
}

void ImportFlow::review(const Incoming &incoming, const std::optional<ImportPlan> &merge,
                        const Profile &before)
{
    if (!incoming.profile) {
        QStringList causes;
        for (const Problem &error : incoming.errors)
            causes.append(error.toString());
        openMessage(m_window, QMessageBox::Warning, tr("Nothing was imported."),
                    causes.join("\n\n"));
        return;
    }
    auto *dialog = new ImportDialog(incoming, merge, before, m_window);
    connect(
        dialog, &QDialog::accepted, this,
        [this, dialog, incoming, before, planned = m_workspace.currentKey()] {
            const bool creates = dialog->createsProfile();
            const Profile into = creates ? Profile() : before;
            const std::optional key = creates ? std::nullopt : std::optional(planned);
            runOnPool([plan = dialog->plan()] { return std::pair(plan, mergeWithinLimits(plan)); })
                .then(this, [=, this,
                             read = incoming](std::pair<ImportPlan, Result<Profile>> done) mutable {
                    const auto kept = done.second.and_then([&](const Profile &after) {
                        return keep(key, into, after, read, done.first);
                    });
                    if (!kept)
                        return showProblem(m_window, tr("Nothing was imported."), kept.error());
                    emit imported(into);
                    // Freeing thousands of duplicates here would cost the window a frame.
                    QThreadPool::globalInstance()->start(
                        [spent = std::pair(std::move(read), std::move(done))] {});
                });
        });
    // Filling a long list and painting it take a frame each, so the window gets a turn between.
    QTimer::singleShot(0, dialog, [dialog] { dialog->open(); });
}

Result<> ImportFlow::keep(std::optional<ProfileKey> key, const Profile &before,
                          const Profile &after, const Incoming &incoming, const ImportPlan &plan)
{
    Library &library = m_workspace.library();
    if (!key)
        return m_workspace.create(after).transform(
            [&] { noteCreation(library, m_workspace.currentKey(), after, incoming); });
    // The user may have turned to another profile meanwhile.
    return (key == m_workspace.currentKey() ? Result<>() : m_workspace.open(*key))
        .and_then([&] { return noteMerge(library, *key, incoming, plan); })
        .transform([&] {
            m_workspace.current()->apply({tr("Import"), after, m_workspace.current()->place()},
                                         before);
        });
}

} // namespace cursus
