#include "base/tr.h"
#include "cli/command.h"
#include "cli/import_report.h"
#include "workflows/files.h"
#include "workflows/kept_exports.h"
#include "workflows/linked_files.h"

namespace cursus {
namespace {

/// One run of the command, which goes on past a file that fails.
class Refresher
{
public:
    Refresher(const Invocation &call, Library &library, const StoredProfile &stored,
              const Upkeep &upkeep)
        : m_call(call)
        , m_library(library)
        , m_stored(stored)
        , m_upkeep(upkeep)
    {
    }

    ExitCode run();
    ExitCode list() const;
    ExitCode forget(const QString &path);

private:
    Result<> readLinks();
    Result<> writeExports();
    void complain(const QList<Problem> &problems);

    const Invocation &m_call;
    Library &m_library;
    StoredProfile m_stored;
    Upkeep m_upkeep;
    bool m_needsAttention = false;
};

void Refresher::complain(const QList<Problem> &problems)
{
    for (const Problem &problem : problems)
        console::warn(problem);
    m_needsAttention = m_needsAttention || !problems.isEmpty();
}

Result<> Refresher::readLinks()
{
    const LinkedChanges changes = changesIn(m_upkeep.links, m_stored.profile, m_call.environment);
    complain(changes.incoming.errors);
    if (m_needsAttention && m_call.isStrict())
        return failure(Tr::tr("nothing was refreshed, because a linked file cannot be read"));
    if (!changes.plan)
        return {};
    // What the files said before has been reported before.
    ImportPlan news = *changes.plan;
    news.entries.removeIf(
        [](const ImportItem &item) { return item.status == ImportItem::Status::Unchanged; });
    Warnings warnings = changes.count() > 0 ? changes.incoming.warnings : Warnings();
    warnings += reportOn(news, {}, m_call.environment.language) + changes.departures;
    if (const auto allowed = console::warn(warnings, m_call.isStrict()); !allowed)
        return allowed;
    const auto merged = mergeWithinLimits(*changes.plan);
    if (!merged)
        return std::unexpected(merged.error());
    const auto saved = m_library.save(m_stored, *merged);
    if (!saved)
        return std::unexpected(saved.error());
    m_stored = *saved;
    console::printLines({summaryOf({m_stored.profile.name, false, *changes.plan}, false)});
    return Upkeeps(m_library)
        .change(m_stored.key, [&](Upkeep &upkeep) { changes.noteMentioned(upkeep); })
        .transform([](const Upkeep &) {});
}

Result<> Refresher::writeExports()
{
    const IfEdited ifEdited =
        m_call.parser.isSet("overwrite") ? IfEdited::Replace : IfEdited::Leave;
    const IfWarned ifWarned = m_call.isStrict() ? IfWarned::Withhold : IfWarned::Write;
    const Rewritten result =
        rewrite(m_upkeep, m_stored.profile, m_call.environment, ifEdited, ifWarned);
    for (const Problem &warning : result.warnings)
        console::warn(warning);
    for (const KeptExport &kept : result.withheld)
        complain({{Tr::tr("stopped by --strict; this file was not written"), {}, kept.path}});
    complain(result.overruns + result.errors);
    for (const KeptExport &kept : result.edited)
        complain({{Tr::tr("it has been edited since Cursus wrote it, and is left as it is; "
                          "--overwrite replaces it"),
                   {},
                   kept.path}});
    for (const KeptExport &kept : result.exports)
        console::printLines({Tr::tr("%1 is up to date.").arg(kept.path)});
    return noteRewritten(m_library, m_stored.key, m_stored.profile, result);
}

ExitCode Refresher::run()
{
    if (!m_upkeep.hasFiles())
        return console::printLines({Tr::tr("There is nothing to refresh. Link a file with “import "
                                           "--link”, or keep one with “export --keep”.")});
    if (const auto done = readLinks().and_then([&] { return writeExports(); }); !done)
        return console::fail(done.error());
    return m_needsAttention ? ExitCode::NeedsAttention : ExitCode::Done;
}

ExitCode Refresher::list() const
{
    // In the order of ExportState. These words are for scripts.
    const QStringList states{"current", "out-of-date", "missing", "edited", "broken"};
    QStringList lines;
    for (const LinkedFile &link : m_upkeep.links)
        lines.append("linked\t" + link.path);
    for (const KeptExport &kept : m_upkeep.exports)
        lines.append(states[int(stateOf(kept, m_stored.profile, m_call.environment))] + u'\t'
                     + kept.path);
    return console::printLines(lines);
}

ExitCode Refresher::forget(const QString &path)
{
    const QString whole = wholePathOf(path);
    const auto after = Upkeeps(m_library).change(m_stored.key, [&](Upkeep &upkeep) {
        upkeep.remove(whole);
        upkeep.remove(whole + u'/');
    });
    if (!after)
        return console::fail(after.error());
    if (after->links.size() == m_upkeep.links.size()
        && after->exports.size() == m_upkeep.exports.size())
        return console::fail({Tr::tr("this is neither a linked file nor a kept export"), {}, path});
    return ExitCode::Done;
}

ExitCode runRefresh(const Invocation &call)
{
    if (!call.parser.isSet("profile") || !call.operands().isEmpty())
        return call.refuse(Tr::tr("name a profile with --profile, and no files"));
    const auto stored = call.storedProfile();
    if (!stored)
        return console::fail(stored.error());
    auto library = Library::open(call.environment.libraryPath);
    if (!library)
        return console::fail(library.error());
    const auto upkeep = Upkeeps(*library).of(stored->key);
    if (!upkeep)
        return console::fail(upkeep.error());
    Refresher refresher(call, *library, *stored, *upkeep);
    if (call.parser.isSet("forget"))
        return refresher.forget(call.parser.value("forget"));
    return call.parser.isSet("list") ? refresher.list() : refresher.run();
}

} // namespace

Command refreshCommand()
{
    return {"refresh",
            "--profile NAME",
            Tr::tr("Read the linked files, and write the kept exports again."),
            {{"profile", Tr::tr("The profile to refresh."), "NAME"},
             {"overwrite", Tr::tr("Replace exports that have been edited, too.")},
             {"list", Tr::tr("Only list the files, and say which are out of date.")},
             {"forget", Tr::tr("Only stop reading or writing this file."), "FILE"}},
            runRefresh};
}

} // namespace cursus
