#include "cli/command.h"

#include "core/tr.h"
#include "core/values/plain_text.h"
#include "workflows/importing.h"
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
    QString counts = Tr::tr("%1 new, %2 changed, %3 already there").arg(plan.count(New)).arg(plan.count(Changed)).arg(plan.count(Unchanged));
    if (plan.count(Declined) > 0)
        counts += Tr::tr(", %1 left out because you deleted or declined them").arg(plan.count(Declined));
    return (isDryRun ? Tr::tr("Would merge into the profile “%1”: %2.") : Tr::tr("Merged into the profile “%1”: %2."))
        .arg(outcome.profileName, counts);
}

ExitCode run(const Invocation &call)
{
    const QString name = call.parser.value("profile");
    if (call.operands().isEmpty())
        return call.refuse(Tr::tr("name at least one file to import"));
    if (call.parser.isSet("profile") && isBlank(name))
        return call.refuse(Tr::tr("the profile’s name is empty"));

    const auto read = readProfiles(call.operands());
    if (!read)
        return console::fail(read.error());
    const bool isDryRun = call.parser.isSet("dry-run");
    const auto outcome = console::warn(read->warnings, call.isStrict())
        .and_then([&] {
            return Library::open(call.environment.libraryPath, isDryRun ? Library::IfMissing::Pretend : Library::IfMissing::Create);
        })
        .and_then([&](Library &&library) { return importIntoLibrary(library, read->value, name, isDryRun); });
    if (!outcome)
        return console::fail(outcome.error());
    console::printLines({summaryOf(*outcome, isDryRun)});
    return ExitCode::Done;
}

} // namespace

Command importCommand()
{
    return {"import", "FILE...", Tr::tr("Create a profile from files, or merge them into one."),
            {{"profile", Tr::tr("The profile to merge into, or the name of the new one."), "NAME"},
             {"dry-run", Tr::tr("Say what would happen, and change nothing.")},
             kindOption()},
            run};
}

} // namespace cursus
