#include "base/tr.h"
#include "cli/command.h"
#include "cli/import_report.h"
#include "workflows/found_papers.h"

#include <QEventLoop>

namespace cursus {
namespace {

/// Runs the search until it has sent this signal, or has failed.
template <class Value>
Result<Value> awaitSearch(PaperSearch &search, void (PaperSearch::*signal)(const Value &))
{
    QEventLoop loop;
    Result<Value> outcome;
    QObject::connect(&search, signal, &loop, [&](const Value &value) {
        outcome = value;
        loop.quit();
    });
    QObject::connect(&search, &PaperSearch::failed, &loop, [&](const Problem &problem) {
        outcome = std::unexpected(problem);
        loop.quit();
    });
    loop.exec();
    return outcome;
}

/// The service's words may hold tabs, line breaks and control characters.
QString lineOfCells(QStringList cells)
{
    for (QString &cell : cells)
        cell = cell.simplified().removeIf(
            [](QChar each) { return each.category() == QChar::Other_Control; });
    return cells.join(u'\t');
}

Result<QString> authorIdFor(const Invocation &call, const Entry &person, const Upkeep &upkeep,
                            PaperSearch &search)
{
    const QString asked = call.parser.isSet("author") ? call.parser.value("author")
                                                      : authorToFind(person, upkeep.author);
    if (const QString id = authorIdIn(asked); !id.isEmpty())
        return id;
    if (!isNameToFind(asked))
        return failure(Tr::tr("give your name or a valid ORCID iD with --author"));
    search.findAuthors(asked);
    const auto authors = awaitSearch(search, &PaperSearch::authorsFound);
    if (!authors)
        return std::unexpected(authors.error());
    if (authors->size() == 1)
        return authors->first().id;
    for (const openalex::Author &author : *authors)
        console::printLines({lineOfCells({"author", author.id, author.name, author.institutions,
                                          Tr::tr("%n works", nullptr, int(author.works))})});
    return failure((authors->isEmpty()
                        ? Tr::tr("OpenAlex knows no author named “%1”")
                        : Tr::tr("several authors are named “%1”; give your own id with --author"))
                       .arg(asked));
}

QStringList candidateLines(const ImportPlan &plan, const QList<Entry> &affiliations)
{
    QStringList lines;
    for (const ImportItem &item : plan.entries) {
        const bool isNew = item.status == ImportItem::Status::New;
        if (item.accepted && (isNew || item.status == ImportItem::Status::Changed))
            lines.append(lineOfCells({isNew ? QString("new") : QString("changed"),
                                      item.record->origin.id, item.entry->fields.text(key::dates),
                                      item.entry->caption(), item.entry->fields.text(key::doi)}));
    }
    for (const Entry &note : affiliations)
        lines.append(
            lineOfCells({"affiliation", note.caption(), note.fields.text(key::affiliation)}));
    return lines;
}

/// Returns the ids that no work has.
QStringList untick(ImportPlan &plan, QStringList ids)
{
    for (ImportItem &item : plan.entries) {
        if (ids.removeAll(item.record->origin.id) > 0)
            item.accepted = false;
    }
    return ids;
}

/// Without `--add`, only what is not the user's is noted.
Result<> storeFound(const Invocation &call, const StoredProfile &stored, ImportPlan plan,
                    const QList<Entry> &affiliations, const QString &author)
{
    const bool adds = call.parser.isSet("add");
    if (!adds) {
        plan.person.accepted = false;
        plan.entries.removeIf([](const ImportItem &item) { return item.accepted; });
    }
    auto library = Library::open(call.environment.libraryPath);
    if (!library)
        return std::unexpected(library.error());
    const auto merged = mergeWithinLimits(plan);
    if (!merged)
        return std::unexpected(merged.error());
    const auto saved =
        library->save(stored, adds ? withColleagues(*merged, affiliations) : *merged);
    if (!saved)
        return std::unexpected(saved.error());
    return Upkeeps(*library)
        .change(stored.key, [&](Upkeep &upkeep) { upkeep.author = author; })
        .transform([](const Upkeep &) {});
}

ExitCode reportFound(const Invocation &call, const StoredProfile &stored, const FoundPapers &found,
                     const QString &author)
{
    const QDate today = call.environment.today;
    ImportPlan plan = planFoundPapers(found, stored.profile, today);
    if (const QStringList unknown = untick(plan, call.parser.values("not-mine"));
        !unknown.isEmpty())
        return console::fail({Tr::tr("no work that was found has the id %1").arg(unknown.first())});
    const QList<Entry> affiliations = affiliationsFrom(found, applyImport(plan), today);
    const bool adds = call.parser.isSet("add");
    const auto warned = console::warn(newsIn(plan, found) + found.gaps, call.isStrict());
    if (!warned)
        return console::fail(warned.error());
    if (adds || call.parser.isSet("not-mine")) {
        if (const auto done = storeFound(call, stored, plan, affiliations, author); !done)
            return console::fail(done.error());
    }
    const QStringList lines = candidateLines(plan, affiliations);
    for (ImportItem &item : plan.entries) {
        if (!item.accepted)
            item.status = ImportItem::Status::Declined;
    }
    const ExitCode code = console::printLines(
        lines + QStringList{summaryOf({stored.profile.name, false, plan}, !adds)});
    return code == ExitCode::Done && !found.gaps.isEmpty() ? ExitCode::NeedsAttention : code;
}

ExitCode runFind(const Invocation &call)
{
    if (!call.parser.isSet("profile") || !call.operands().isEmpty())
        return call.refuse(Tr::tr("name a profile with --profile, and no files"));
    const auto stored = call.storedProfile();
    if (!stored)
        return console::fail(stored.error());
    const auto upkeep = call.upkeepOf(*stored);
    if (!upkeep)
        return console::fail(upkeep.error());
    PaperSearch search(call.environment.services.openAlex,
                       qEnvironmentVariable("CURSUS_OPENALEX_KEY", upkeep->serviceKey));
    const auto author = authorIdFor(call, *stored->profile.person, *upkeep, search);
    if (!author)
        return console::fail(author.error());
    QList<EntryPtr> papers;
    if (!call.parser.isSet("no-titles"))
        papers = papersToSearchByTitle(stored->profile, call.environment.today);
    search.findWorks(*author, papers);
    const auto found = awaitSearch(search, &PaperSearch::finished);
    return found ? reportFound(call, *stored, *found, *author) : console::fail(found.error());
}

} // namespace

Command findCommand()
{
    return {
        "find",
        "--profile NAME",
        Tr::tr("Ask OpenAlex for your papers, and print what is new."),
        {{"profile", Tr::tr("The profile whose owner’s papers to find."), "NAME"},
         {"author", Tr::tr("An ORCID iD, a name or an id at OpenAlex; else the profile’s."), "WHO"},
         {"add", Tr::tr("Import what is found.")},
         {"not-mine", Tr::tr("Never offer this work again. It can be repeated."), "ID"},
         {"no-titles", Tr::tr("Do not send the titles of papers that lack a DOI.")}},
        runFind};
}

} // namespace cursus
