#include "cli/command.h"

#include "base/plain_text.h"
#include "base/tr.h"
#include "merge/differences.h"
#include "merge/preprint_pairs.h"
#include "workflows/library_import.h"

namespace cursus {
namespace {

QString summaryOf(const ImportOutcome &outcome, bool isDryRun)
{
    using enum ImportItem::Status;
    const ImportPlan &plan = outcome.plan;
    if (outcome.isNewProfile) {
        const int count = int(plan.entries.size());
        return (isDryRun ? Tr::tr("Would create the profile “%1” with %n entries.", nullptr, count)
                         : Tr::tr("Created the profile “%1” with %n entries.", nullptr, count))
            .arg(outcome.profileName);
    }
    QString counts = Tr::tr("%1 new, %2 changed, %3 already there")
                         .arg(plan.count(New))
                         .arg(plan.count(Changed))
                         .arg(plan.count(Unchanged));
    if (plan.count(Removed) > 0)
        counts += Tr::tr(", %1 deleted").arg(plan.count(Removed));
    const qsizetype conflicts =
        plan.count(Conflict) + plan.conflicts.size() + (plan.person.status == Conflict ? 1 : 0);
    if (conflicts > 0)
        counts += Tr::tr(", %1 in conflict").arg(conflicts);
    if (plan.person.status == Changed)
        counts += Tr::tr("; the header is changed");
    if (plan.count(Declined) > 0)
        counts +=
            Tr::tr(", %1 left out because you deleted or declined them").arg(plan.count(Declined));
    return (isDryRun ? Tr::tr("Would merge into the profile “%1”: %2.")
                     : Tr::tr("Merged into the profile “%1”: %2."))
        .arg(outcome.profileName, counts);
}

QString describeConflict(const QString &subject, const FieldChange &change, bool takesTheirs,
                         bool isBundle, const QString &language)
{
    const QString ours = change.beforeIn(language);
    const QString theirs = change.afterIn(language);
    const QString sentence =
        isBundle
            ? Tr::tr("both copies changed “%1” of “%2”; “%3” is kept, and “%4” is in the history")
            : Tr::tr("“%2” was edited after this file was written; “%1” stays “%3”, in conflict "
                     "with the file’s “%4”");
    return sentence.arg(change.label, subject, takesTheirs ? theirs : ours,
                        takesTheirs ? ours : theirs);
}

/// Every conflict, every merge, and what happens to the CVs.
Warnings reportOn(const ImportPlan &plan, const QString &file, const QString &language)
{
    const bool isBundle = plan.ledger.has_value();
    Warnings report;
    const auto addConflicts = [&](const QString &subject, const QList<FieldChange> &changes,
                                  bool takesTheirs) {
        for (const FieldChange &change : changes)
            report.append(
                {.cause = describeConflict(subject, change, takesTheirs, isBundle, language),
                 .file = file,
                 .code = isBundle ? Problem::Code::Other : Problem::Code::Notice});
    };
    for (const ImportItem &item : QList{plan.person} + plan.entries) {
        if (item.status == ImportItem::Status::Conflict)
            addConflicts(item.fallback->caption(), fieldChanges(*item.fallback, *item.entry),
                         item.accepted);
        else if (item.isMerge())
            report.append(makeNotice(describeMerge(item, language), file));
    }
    for (const SettingsConflict &conflict : plan.conflicts)
        addConflicts(conflict.subject, conflict.changes, conflict.accepted);
    for (const QString &remark : plan.remarks)
        report.append(makeNotice(remark, file));
    return report;
}

ExitCode runImport(const Invocation &call)
{
    const QString name = call.parser.value("profile");
    if (call.operands().isEmpty())
        return call.refuse(Tr::tr("name at least one file to import"));
    if (call.parser.isSet("profile") && isBlank(name))
        return call.refuse(Tr::tr("the profile’s name is empty"));

    const auto incoming = call.readOperands();
    if (!incoming)
        return console::fail(incoming.error());
    const bool isDryRun = call.parser.isSet("dry-run");
    auto library =
        Library::open(call.environment.libraryPath,
                      isDryRun ? Library::IfMissing::Pretend : Library::IfMissing::Create);
    if (!library)
        return console::fail(library.error());
    const QString file = call.operands().size() == 1 ? call.operands().first() : QString();
    const auto approve = [&](const ImportPlan &plan) {
        return console::warn(reportOn(plan, file, call.environment.language), call.isStrict())
            .transform([&] {
                if (!isDryRun)
                    call.backUp(*library);
            });
    };
    const auto outcome =
        importIntoLibrary(*library, *incoming, {name, isDryRun, call.environment.today, approve});
    if (!outcome)
        return console::fail(outcome.error());
    if (!isDryRun && outcome->isNewProfile)
        call.backUp(*library);

    QStringList lines{summaryOf(*outcome, isDryRun)};
    if (const qsizetype merges = incoming->merges.size(); merges > 0)
        lines.append(
            Tr::tr("%n records repeated another, and were merged into it.", nullptr, int(merges)));
    if (const qsizetype pairs = findPreprintPairs(applyImport(outcome->plan)).size(); pairs > 0)
        lines.append(
            Tr::tr("%n preprints seem to have a published version; the window can merge them.",
                   nullptr, int(pairs)));
    console::printLines(lines);
    return ExitCode::Done;
}

} // namespace

Command importCommand()
{
    return {"import",
            "FILE...",
            Tr::tr("Create a profile from files, or merge them into one."),
            {{"profile", Tr::tr("The profile to merge into, or the name of the new one."), "NAME"},
             {"dry-run", Tr::tr("Say what would happen, and change nothing.")},
             kindOption(),
             encodingOption()},
            runImport};
}

} // namespace cursus
