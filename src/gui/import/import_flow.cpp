#include "gui/import/import_flow.h"

#include "core/select/common_author.h"
#include "core/values/orcid_id.h"
#include "formats/orcid/reader.h"
#include "formats/text/reader.h"
#include "gui/import/columns_dialog.h"
#include "gui/import/import_dialog.h"
#include "gui/import/paste_cv_dialog.h"
#include "gui/import/review_dialog.h"
#include "gui/shell/background_job.h"
#include "gui/shell/prompts.h"
#include "lookup/orcid_lookup.h"
#include "workflows/input_formats.h"
#include "workflows/library_import.h"

#include <QProgressDialog>
#include <QThreadPool>
#include <QTimer>

namespace cursus {

namespace {

/// A bare list of papers names nobody. The review offers the guess, which the user can untick.
void guessOwner(Profile &profile)
{
    const PersonName name = commonAuthorOf(profile.entries);
    if (profile.person->fields != Fields() || name == PersonName())
        return;
    Entry person = *profile.person;
    person.fields.set("name", name);
    profile.replace(person);
    profile.name = name.toString();
}

} // namespace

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
    else if ((*waiting)->review == InputFormat::Review::Columns)
        askColumns(readings, waiting - readings.begin());
    else
        reviewText(readings, waiting - readings.begin());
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
    using Reading = std::pair<Incoming, std::optional<ImportPlan>>;
    const OpenProfile *open = m_workspace.current();
    const std::optional<Profile> before = open ? std::optional(open->profile()) : std::nullopt;
    const ProfileKey key = m_workspace.currentKey();
    const auto plan = [read, before, key, libraryPath = m_workspace.library().path()] {
        Reading reading{read(), {}};
        if (auto &profile = reading.first.profile;
            profile && (!before || !before->person->fields.contains("name")))
            guessOwner(*profile);
        auto library = Library::open(libraryPath, Library::IfMissing::Pretend);
        if (const Incoming &incoming = reading.first; incoming.profile && before)
            reading.second = library ? planImport(*library, key, *before, incoming)
                                     : planImport(*before, *incoming.profile);
        return reading;
    };
    runInBackground(
        m_window, this, tr("Reading…"), plan, [this, before, key](const Reading &reading) {
            review(reading.first, key == m_workspace.currentKey() ? reading.second : std::nullopt,
                   before.value_or(Profile()));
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
    connect(dialog, &QDialog::accepted, this,
            [this, dialog, incoming, before, planned = m_workspace.currentKey()] {
                const bool creates = dialog->createsProfile();
                const Profile into = creates ? Profile() : before;
                const std::optional key = creates ? std::nullopt : std::optional(planned);
                runOnPool([into, plan = dialog->plan()] {
                    return mergeWithinLimits(into, plan);
                }).then(this, [=, this, read = incoming](const Result<Profile> &merged) mutable {
                    const auto kept = merged.and_then(
                        [&](const Profile &after) { return keep(key, into, after); });
                    if (!kept)
                        return showProblem(m_window, tr("Nothing was imported."), kept.error());
                    noteImport(m_workspace.library(), m_workspace.currentKey(), read);
                    emit imported(into);
                    // Freeing thousands of duplicates here would cost the window a frame.
                    QThreadPool::globalInstance()->start([spent = std::move(read)] {});
                });
            });
    // Filling a long list and painting it take a frame each, so the window gets a turn between.
    QTimer::singleShot(0, dialog, [dialog] { dialog->open(); });
}

Result<> ImportFlow::keep(std::optional<ProfileKey> key, const Profile &before,
                          const Profile &after)
{
    if (!key)
        return m_workspace.create(after);
    // The user may have turned to another profile meanwhile.
    return (key == m_workspace.currentKey() ? Result<>() : m_workspace.open(*key)).transform([&] {
        m_workspace.current()->apply({tr("Import"), after, m_workspace.current()->place()}, before);
    });
}

} // namespace cursus
