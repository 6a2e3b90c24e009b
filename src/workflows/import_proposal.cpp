#include "workflows/import_proposal.h"

#include "core/select/common_author.h"
#include "workflows/exchange.h"
#include "workflows/library_import.h"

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

void keepNewEntriesTo(const QList<VariantId> &home, ImportPlan &plan)
{
    for (ImportItem &item : plan.entries) {
        if (home.isEmpty() || item.fallback)
            continue;
        Entry entry = *item.entry;
        entry.onlyIn = home;
        item.entry = share(entry);
    }
}

} // namespace

Proposal propose(Incoming incoming, const Destination &destination)
{
    const std::optional<Profile> &open = destination.profile;
    if (!incoming.profile)
        return {incoming};
    if (!incoming.lineage && (!open || !open->person->fields.contains("name")))
        guessOwner(*incoming.profile);

    auto library = Library::open(destination.libraryPath, Library::IfMissing::Pretend);
    if (library && !(open && isCopyOf(*library, destination.key, *open, incoming))) {
        if (const auto copy = findCopy(*library, incoming); copy && copy->key != destination.key)
            return {.incoming = incoming, .copy = copy->key};
    }
    Proposal proposal{incoming};
    if (library)
        proposal.incoming.profile = asNewProfile(*library, incoming);
    if (!open)
        return proposal;
    const auto plan =
        library ? planImport(*library, destination.key, *open, incoming, destination.today)
                : planImport(*open, *incoming.profile, destination.today);
    if (plan) {
        proposal.merge = *plan;
        keepNewEntriesTo(destination.home, *proposal.merge);
    } else {
        proposal.incoming.errors.append(plan.error());
    }
    return proposal;
}

} // namespace cursus
