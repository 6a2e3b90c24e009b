#include "gui/import/import_flow.h"

#include "editing/edit_privacy.h"
#include "editing/entry_edits.h"
#include "editing/placing_edits.h"
#include "formats/orcid/reader.h"
#include "gui/import/columns_dialog.h"
#include "gui/import/encoding_dialog.h"
#include "gui/import/import_dialog.h"
#include "gui/import/paste_cv_dialog.h"
#include "gui/review/review_dialog.h"
#include "gui/shell/background_job.h"
#include "gui/shell/prompts.h"
#include "lookup/orcid_lookup.h"
#include "record/values/orcid_id.h"
#include "workflows/input_formats.h"
#include "workflows/library_import.h"
#include "workflows/linked_files.h"

#include <QCheckBox>
#include <QProgressDialog>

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
    askFolder(m_window, tr("Import an Unpacked LinkedIn or ORCID Export"), QFileDialog::AcceptOpen,
              {}, [this](const QString &path) { importFiles({path}); });
}

void ImportFlow::importFiles(const QStringList &paths)
{
    readFiles(paths, false);
}

void ImportFlow::importToLink(const QString &path)
{
    readFiles({path}, true);
}

void ImportFlow::readFiles(const QStringList &paths, bool wantsLink)
{
    const Wishes wishes{.link = {.path = paths.size() == 1 ? paths.first() : QString()},
                        .wantsLink = wantsLink};
    advance(wishes, [paths, options = ReadOptions{.language = m_environment.language}] {
        return Import::ofFiles(paths, options);
    });
}

void ImportFlow::takeMerged(const Profile &merged, const Profile &before)
{
    apply({}, merged, {.key = m_workspace.currentKey(), .profile = before});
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
    Wishes wishes;
    if (open && kind)
        wishes = {homeOf(*kind, open->variant()), open->place().section};
    advance(wishes,
            [text, options = ReadOptions{.kind = kind, .language = m_environment.language}] {
                return Import::ofPastedText(text, options);
            });
}

void ImportFlow::readAgain(const EntryId &id)
{
    OpenProfile *open = m_workspace.current();
    const EntryPtr entry = open ? open->profile().entry(id) : nullptr;
    if (!entry)
        return;
    auto *dialog = new ReviewDialog(reading::draftOfEntry(*entry), m_environment.today, m_window);
    connect(dialog, &QDialog::accepted, open, [open, dialog, id] {
        if (dialog->isCorrected())
            replaceEntry(*open, id, dialog->entries(), tr("Read Again"));
    });
    dialog->open();
}

void ImportFlow::importReadings(const QList<Result<Reading>> &readings)
{
    advance({}, [readings, options = ReadOptions{.language = m_environment.language}] {
        return Import::ofReadings(readings, options);
    });
}

void ImportFlow::askForOrcid()
{
    const OpenProfile *open = m_workspace.current();
    const QString own =
        open ? findOrcidId(open->profile().person->fields.text(key::links)) : QString();
    askText(m_window, tr("Fetch an ORCID Record"),
            tr("Cursus sends this iD, and nothing else, to ORCID:"), own,
            [this](const QString &text) {
                if (const QString id = findOrcidId(text); !id.isEmpty())
                    return fetchOrcid(id);
                showProblem(
                    m_window, tr("Nothing was fetched."),
                    {tr("“%1” is not a valid ORCID iD: a digit is missing or wrong.").arg(text)});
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
                advance({}, [documents, warnings,
                             options = ReadOptions{.language = m_environment.language}] {
                    const auto reading =
                        orcid::read(documents).transform([&](const Warned<Profile> &read) {
                            return Reading{read.value, warnings + read.warnings};
                        });
                    return Import::ofReadings({reading}, options);
                });
            });
}

void ImportFlow::advance(const Wishes &wishes, const std::function<Import()> &step)
{
    runInBackground(m_window, this, tr("Reading…"), step,
                    [this, wishes](const Import &import) { answer(wishes, import); });
}

void ImportFlow::answer(const Wishes &wishes, const Import &import)
{
    const Import::State &state = import.state();
    if (const auto *encoding = std::get_if<NeedsEncoding>(&state))
        askEncoding(wishes, import, *encoding);
    else if (const auto *columns = std::get_if<NeedsColumns>(&state))
        askColumns(wishes, import, *columns);
    else if (const auto *review = std::get_if<NeedsReview>(&state))
        askForReview(wishes, import, *review);
    else if (const auto *read = std::get_if<NeedsDestination>(&state))
        chooseDestination(wishes, import, *read);
    else
        showErrors(std::get<Failed>(state).errors);
}

void ImportFlow::askEncoding(const Wishes &wishes, const Import &import, const NeedsEncoding &file)
{
    const auto readIn = [this, wishes, import](const QString &encoding) {
        Wishes withEncoding = wishes;
        withEncoding.link.encoding = encoding;
        advance(withEncoding, [import, encoding] { return import.withEncoding(encoding); });
    };
    const auto ask = [this, readIn, path = file.path](const QList<EncodingChoice> &choices) {
        // No encoding reads it, so this attempt ends with the error that says why.
        if (choices.isEmpty())
            return readIn("UTF-8");
        auto *dialog = new EncodingDialog(QFileInfo(path).fileName(), choices, m_window);
        connect(dialog, &QDialog::accepted, this, [readIn, dialog] { readIn(dialog->encoding()); });
        dialog->open();
    };
    runInBackground(
        m_window, this, tr("Reading…"),
        [bytes = file.bytes] { return encodingChoices(bytes, QLocale::system()); }, ask);
}

void ImportFlow::askColumns(const Wishes &wishes, const Import &import, const NeedsColumns &file)
{
    auto *dialog = new ColumnsDialog(file.sheets, m_window);
    connect(dialog, &QDialog::accepted, this, [this, wishes, import, dialog] {
        Wishes withColumns = wishes;
        withColumns.link.columns = columnsOf(dialog->sheets());
        advance(withColumns,
                [import, sheets = dialog->sheets()] { return import.withColumns(sheets); });
    });
    dialog->open();
}

void ImportFlow::askForReview(const Wishes &wishes, const Import &import, const NeedsReview &file)
{
    auto *dialog = new ReviewDialog(file.draft, m_environment.today, m_window);
    connect(dialog, &QDialog::accepted, this, [this, wishes, import, dialog] {
        advance(wishes, [import, profile = dialog->profile(), isCorrected = dialog->isCorrected()] {
            return import.withReview(profile, isCorrected);
        });
    });
    dialog->open();
}

void ImportFlow::chooseDestination(const Wishes &wishes, const Import &import,
                                   const NeedsDestination &read)
{
    if (read.copy) {
        m_workspace.open(*read.copy).then(this, [this, wishes, import](const Result<> &opened) {
            if (opened)
                plan(wishes, import);
            else
                showErrors({opened.error()});
        });
    } else if (read.incoming.isReviewed && !m_workspace.current()) {
        // With nothing to merge it into, a second review would only repeat the first.
        m_workspace.create(*read.incoming.profile)
            .then(this, [this, wishes, import](const Result<> &made) {
                if (made)
                    reportImported({}, {});
                else
                    plan(wishes, import);
            });
    } else {
        plan(wishes, import);
    }
}

void ImportFlow::plan(const Wishes &wishes, const Import &import)
{
    const OpenProfile *open = m_workspace.current();
    const Destination destination{.key = m_workspace.currentKey(),
                                  .profile = open ? std::optional(open->profile()) : std::nullopt,
                                  .today = m_environment.today,
                                  .home = wishes.home,
                                  .isSuggestion = true};
    auto future = m_workspace.storage().run([import, destination](Library &library) {
        return Result<Import>(import.plannedFor(library, destination));
    });
    showProgress(m_window, tr("Reading…"), QFuture<void>(future));
    future.then(this, [this, wishes, destination](const Result<Import> &next) {
        if (!next)
            showErrors({next.error()});
        else if (const auto *planned = std::get_if<Planned>(&next->state()))
            confirm(wishes, *planned, destination);
        else
            answer(wishes, *next);
    });
}

void ImportFlow::confirm(const Wishes &wishes, const Planned &planned,
                         const Destination &destination)
{
    // The user may have turned to another profile meanwhile.
    const bool isInFront = destination.key == m_workspace.currentKey();
    auto *dialog = new ImportDialog(planned.incoming, isInFront ? planned.merge : std::nullopt,
                                    destination.profile.value_or(Profile()), m_window);
    const QCheckBox *link = nullptr;
    if (planned.incoming.isLinkable)
        link = dialog->addChoice("keepLinked",
                                 tr("&Keep this file linked, and offer its later changes"),
                                 wishes.wantsLink);
    connect(dialog, &QDialog::accepted, this,
            [this, wishes, dialog, link, incoming = planned.incoming, destination] {
                Wishes chosen = wishes;
                chosen.wantsLink = link && link->isChecked();
                if (dialog->createsProfile())
                    create(chosen, incoming, dialog->plan());
                else
                    merge(chosen, incoming, dialog->plan(), destination);
            });
    dialog->open();
}

void ImportFlow::create(const Wishes &wishes, const Incoming &incoming, const ImportPlan &plan)
{
    m_workspace
        .open(
            [incoming, plan](Library &library) { return createImported(library, incoming, plan); })
        .then(this, [this, wishes](const Result<> &created) {
            if (created)
                reportImported(wishes, {});
            else
                showErrors({created.error()});
        });
}

void ImportFlow::merge(const Wishes &wishes, const Incoming &incoming, const ImportPlan &plan,
                       const Destination &destination)
{
    const auto makeMerged = [incoming, plan, key = destination.key](Library &library) {
        return mergeWithinLimits(plan).and_then([&](const Profile &after) {
            return noteMerge(library, key, incoming, plan).transform([&] { return after; });
        });
    };
    m_workspace.storage()
        .run(makeMerged)
        .then(this, [this, wishes, destination](const Result<Profile> &after) {
            if (after)
                apply(wishes, *after, destination);
            else
                showErrors({after.error()});
        });
}

void ImportFlow::apply(const Wishes &wishes, const Profile &merged, const Destination &destination)
{
    if (destination.key != m_workspace.currentKey()) {
        m_workspace.open(destination.key).then(this, [=, this](const Result<> &opened) {
            if (opened)
                apply(wishes, merged, destination);
            else
                showErrors({opened.error()});
        });
        return;
    }
    OpenProfile *open = m_workspace.current();
    open->apply({tr("Import"), withNewEntriesIn(*open, merged, wishes.section), open->place()},
                *destination.profile);
    reportImported(wishes, *destination.profile);
}

void ImportFlow::reportImported(const Wishes &wishes, const Profile &before)
{
    if (wishes.wantsLink) {
        LinkedFile link = linkTo(wishes.link.path, {.encoding = wishes.link.encoding});
        link.columns = wishes.link.columns;
        emit linked(link);
    }
    emit imported(before);
}

void ImportFlow::showErrors(const QList<Problem> &errors)
{
    QStringList causes;
    for (const Problem &error : errors)
        causes.append(error.toString());
    openMessage(m_window, QMessageBox::Warning, tr("Nothing was imported."), causes.join("\n\n"));
}

} // namespace cursus
