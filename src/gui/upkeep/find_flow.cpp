#include "gui/upkeep/find_flow.h"

#include "gui/import/import_dialog.h"
#include "gui/import/import_flow.h"
#include "gui/shell/background_job.h"
#include "gui/shell/prompts.h"
#include "gui/upkeep/find_dialog.h"
#include "workflows/found_papers.h"

namespace cursus {

FindFlow::FindFlow(Workspace &workspace, ImportFlow &import, UpkeepFlow &upkeep,
                   const Environment &environment, QWidget *window)
    : QObject(window)
    , m_workspace(workspace)
    , m_import(import)
    , m_upkeep(upkeep)
    , m_environment(environment)
    , m_window(window)
{
}

void FindFlow::start()
{
    auto *dialog = new FindDialog(m_workspace.current()->profile(), m_upkeep.upkeep(),
                                  m_environment, m_window);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        m_upkeep.change([author = dialog->authorId(), key = dialog->serviceKey()](Upkeep &upkeep) {
            upkeep.author = author;
            upkeep.serviceKey = key;
        });
        plan(dialog->found());
    });
    dialog->open();
}

void FindFlow::plan(const FoundPapers &found)
{
    runInBackground(
        m_window, this, tr("Reading…"),
        [found, profile = m_workspace.current()->profile(), today = m_environment.today] {
            const ImportPlan plan = planFoundPapers(found, profile, today);
            return std::pair(plan, int(affiliationsFrom(found, applyImport(plan), today).size()));
        },
        [this, found, key = m_workspace.currentKey()](const std::pair<ImportPlan, int> &planned) {
            if (key == m_workspace.currentKey())
                review(found, planned.first, planned.second);
        });
}

void FindFlow::review(const FoundPapers &found, const ImportPlan &plan, int affiliations)
{
    ImportPlan shown = plan;
    shown.remarks = {
        tr("If you untick a new paper, Cursus assumes that it is not yours and does not offer it "
           "again.")};
    auto *dialog = new ImportDialog({.profile = Profile{.person = plan.person.entry}}, shown,
                                    plan.rest, m_window);
    dialog->setWindowTitle(tr("Papers Found at OpenAlex"));
    dialog->offerNoNewProfile();
    dialog->addNotes(tr("Missing"), found.gaps);
    dialog->addNotes(tr("Published or retracted"), newsIn(plan, found));
    QCheckBox *fills = dialog->addChoice(
        "fillAffiliations",
        tr("Fill in the &affiliations of %n co-authors for NSF’s table", nullptr, affiliations),
        affiliations > 0);
    fills->setVisible(affiliations > 0);
    connect(dialog, &QDialog::accepted, this, [this, dialog, fills, found, before = plan.rest] {
        const auto merge = [found, plan = dialog->plan(), isFilling = fills->isChecked(),
                            today = m_environment.today] {
            return mergeWithinLimits(plan).transform([&](const Profile &merged) {
                return isFilling ? withColleagues(merged, affiliationsFrom(found, merged, today))
                                 : merged;
            });
        };
        runInBackground(
            m_window, this, tr("Reading…"), merge,
            [this, before, key = m_workspace.currentKey()](const Result<Profile> &merged) {
                if (!merged)
                    showProblem(m_window, tr("Nothing was imported."), merged.error());
                else if (key == m_workspace.currentKey())
                    m_import.takeMerged(*merged, before);
            });
    });
    dialog->open();
}

} // namespace cursus
