#include "gui/publications/publication_flow.h"

#include "editing/job_pool.h"
#include "gui/import/import_flow.h"
#include "gui/publications/paste_dialog.h"
#include "gui/publications/preprint_dialog.h"
#include "gui/shell/prompts.h"
#include "lookup/lookup.h"
#include "workflows/importing.h"

#include <QProgressDialog>
#include <QtConcurrentRun>

namespace cursus {

PublicationFlow::PublicationFlow(Workspace &workspace, ImportFlow &import,
                                 const LookupServices &services, QWidget *window)
    : QObject(window)
    , m_workspace(workspace)
    , m_import(import)
    , m_services(services)
    , m_window(window)
{
    connect(&import, &ImportFlow::imported, this, [this](const Profile &before) {
        OpenProfile *open = m_workspace.current();
        const auto hasNewPairs = [before, after = open->profile()] {
            const qsizetype count = findPreprintPairs(after).size();
            return count > 0 && count > findPreprintPairs(before).size();
        };
        QtConcurrent::run(jobPool(), hasNewPairs).then(open, [this, open](bool hasAny) {
            if (hasAny && open == m_workspace.current())
                mergePreprints();
        });
    });
}

void PublicationFlow::addFrom(const QString &pasted)
{
    if (!formatOfPastedText(pasted).isEmpty())
        return m_import.importText(pasted);
    auto *dialog = new PasteDialog(pasted, m_window);
    connect(dialog, &PasteDialog::importRequested, this,
            [this](const QString &text) { m_import.importText(text, &publicationKind()); });
    connect(dialog, &PasteDialog::lookupRequested, this, &PublicationFlow::lookUp);
    dialog->open();
}

void PublicationFlow::paste(const QString &text, const Kind *kind)
{
    if (parseIdentifiers(text).otherLines.isEmpty()
        || (kind == &publicationKind() && !text.contains(u'\t')))
        addFrom(text);
    else
        m_import.importText(text, kind);
}

void PublicationFlow::lookUpMissing()
{
    QStringList lines;
    for (const EntryPtr &entry : m_workspace.current()->profile().entries) {
        const Fields &fields = entry->fields;
        const bool isWhole = fields.contains(key::title) && fields.contains(key::dates)
                             && (fields.contains(key::authors) || fields.contains(key::editors));
        if (isWhole)
            continue;
        if (const QList<Identifier> identifiers = identifiersOf(fields); !identifiers.isEmpty())
            lines.append(identifiers.first().toString());
    }
    if (lines.isEmpty()) {
        openMessage(m_window, QMessageBox::Information, tr("There is nothing to look up."),
                    tr("Every publication with a DOI, an arXiv id or a PMID has its title, authors "
                       "and date."));
    } else {
        addFrom(lines.join(u'\n'));
    }
}

void PublicationFlow::mergePreprints()
{
    if (findPreprintPairs(m_workspace.current()->profile()).isEmpty()) {
        openMessage(m_window, QMessageBox::Information, tr("There is nothing to merge."),
                    tr("No preprint seems to have a published version in this profile."));
    } else {
        (new PreprintDialog(*m_workspace.current(), m_window))->open();
    }
}

void PublicationFlow::lookUp(const IdentifierList &list)
{
    // Not modal: the user can go on editing.
    auto *progress = new QProgressDialog(tr("Looking up publications…"), tr("Cancel"), 0,
                                         int(list.identifiers.size()), m_window);
    progress->setWindowTitle(tr("Add Publications"));
    progress->setAutoReset(false);
    progress->show();
    auto *lookup = new Lookup(list.identifiers, m_services, {}, progress);
    connect(progress, &QProgressDialog::canceled, progress, &QObject::deleteLater);
    connect(lookup, &Lookup::progressed, progress, &QProgressDialog::setValue);
    connect(lookup, &Lookup::finished, this, [this, progress, list](LookupOutcome outcome) {
        progress->hide();
        progress->deleteLater();
        for (const QString &line : list.otherLines)
            outcome.unknown.append({tr("“%1” holds no DOI, arXiv id or PMID").arg(line.left(120))});
        m_import.importReadings(readingsOf(outcome));
    });
}

} // namespace cursus
