#include "base/plain_text.h"
#include "base/tr.h"
#include "cli/command.h"
#include "cli/import_report.h"
#include "merge/preprint_pairs.h"
#include "workflows/linked_files.h"

namespace cursus {
namespace {

/// What the files that are named hold, and with `--link` how to read each again.
struct ReadOperands
{
    Incoming incoming;
    QList<LinkedFile> links;
};

/// Reads the files as a refresh will, so that it fails for one that cannot be linked.
Result<ReadOperands> readToLink(const Invocation &call)
{
    Upkeep upkeep;
    if (const auto stored = call.storedProfile())
        upkeep = call.upkeepOf(*stored).value_or(Upkeep());
    QList<LinkedFile> links;
    QList<Result<Reading>> readings;
    for (const QString &path : call.operands()) {
        if (const auto allowed = checkNotKept(path, upkeep); !allowed)
            return std::unexpected(allowed.error());
        links.append(linkTo(path, call.readOptions()));
        auto read = readLinked(links.last(), call.environment.language);
        if (!read)
            return std::unexpected(read.error());
        // Warnings name the file as the user did.
        read->path = path;
        readings.append(read);
    }
    return ReadOperands{mergeReadings(readings, call.environment.language), links};
}

Result<ReadOperands> readOperands(const Invocation &call)
{
    if (call.parser.isSet("link"))
        return readToLink(call);
    return ReadOperands{readFiles(call.operands(), call.readOptions())};
}

Result<> keepLinks(Library &library, const QString &profile, const QList<LinkedFile> &links)
{
    const auto add = [&](Upkeep &upkeep) {
        for (const LinkedFile &link : links)
            upkeep.put(link);
    };
    return library.find(profile)
        .and_then([&](const std::optional<StoredProfile> &stored) {
            return Upkeeps(library).change(stored.value_or(StoredProfile()).key, add);
        })
        .transform([](const Upkeep &) {});
}

ExitCode runImport(const Invocation &call)
{
    const QString name = call.parser.value("profile");
    if (call.operands().isEmpty())
        return call.refuse(Tr::tr("name at least one file to import"));
    if (call.parser.isSet("profile") && isBlank(name))
        return call.refuse(Tr::tr("the profile’s name is empty"));

    const auto operands = readOperands(call);
    if (!operands)
        return console::fail(operands.error());
    const Incoming &incoming = operands->incoming;
    if (const auto sound = call.checkRead(incoming); !sound)
        return console::fail(sound.error());
    const bool isDryRun = call.parser.isSet("dry-run");
    auto library =
        Library::open(call.environment.libraryPath,
                      isDryRun ? Library::IfMissing::Pretend : Library::IfMissing::Create);
    if (!library)
        return console::fail(library.error());
    const QString file = call.operands().size() == 1 ? call.operands().first() : QString();
    const auto approve = [&](const ImportPlan &plan) {
        Result<> approved =
            console::warn(reportOn(plan, file, call.environment.language), call.isStrict());
        if (approved && !isDryRun)
            call.backUp(*library);
        return approved;
    };
    const auto outcome =
        importIntoLibrary(*library, incoming, {name, isDryRun, call.environment.today, approve});
    if (!outcome)
        return console::fail(outcome.error());
    if (!isDryRun && outcome->isNewProfile)
        call.backUp(*library);

    QStringList lines{summaryOf(*outcome, isDryRun)};
    if (!isDryRun && !operands->links.isEmpty()) {
        if (const auto kept = keepLinks(*library, outcome->profileName, operands->links); !kept)
            return console::fail(kept.error());
        lines.append(Tr::tr("“cursus refresh” will read the linked files again."));
    }
    if (const qsizetype merges = incoming.merges.size(); merges > 0)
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
             {"link", Tr::tr("Read the files again at each “cursus refresh”.")},
             kindOption(),
             encodingOption()},
            runImport};
}

} // namespace cursus
