#include "core/merge/copy_merge.h"

#include "core/merge/differences.h"
#include "core/merge/rebase.h"

namespace cursus {
namespace {

using Status = ImportItem::Status;

/// `ours` and `theirs` are the merged entry with conflicts settled one way and the other.
ImportItem itemFor(const EntryPtr &own, const EntryPtr &ours, const EntryPtr &theirs)
{
    if (!own)
        return {.status = ours ? Status::New : Status::Declined,
                .entry = theirs,
                .accepted = ours != nullptr};
    if (!ours)
        return {.status = Status::Removed, .fallback = own};
    if (!fieldChanges(*ours, *theirs).isEmpty() || ours->translations != theirs->translations)
        return {Status::Conflict, theirs, ours, false};
    const bool isChanged = own->kind != ours->kind || own->fields != ours->fields
                           || own->translations != ours->translations;
    return isChanged ? ImportItem{Status::Changed, ours, own}
                     : ImportItem{Status::Unchanged, own, own};
}

} // namespace

ImportPlan planCopyMerge(const Profile &base, const Profile &into, const Profile &incoming)
{
    const Profile ours = rebase(base, incoming, into, Winner::Current).profile;
    const Profile theirs = rebase(base, incoming, into, Winner::Change).profile;
    const auto ownById = entriesById(into.entries);
    const auto oursById = entriesById(ours.entries);

    ImportPlan plan{itemFor(into.person, ours.person, theirs.person), {}, ours};
    plan.rest.name = into.name;
    plan.rest.assets.insert(theirs.assets);
    plan.rest.assets.insert(into.assets);
    for (const EntryPtr &entry : theirs.entries)
        plan.entries.append(itemFor(ownById.value(entry->id), oursById.value(entry->id), entry));
    for (const EntryPtr &entry : into.entries) {
        if (!oursById.contains(entry->id))
            plan.entries.append(itemFor(entry, nullptr, nullptr));
    }
    return plan;
}

ImportPlan planCopyMerge(const Profile &into, const Profile &incoming)
{
    ImportPlan plan = planImport(into, incoming);
    const auto incomingById = entriesById(incoming.entries + QList{incoming.person});
    const auto markConflict = [&](ImportItem &item) {
        const EntryPtr own = item.fallback;
        const EntryPtr other = own ? incomingById.value(own->id) : nullptr;
        if (!other || !other->edited.isValid() || fieldChanges(*own, *other).isEmpty())
            return;
        const bool isTheirsLater = other->edited > own->edited;
        item = {own->edited.isValid() ? Status::Conflict : Status::Changed, other, own,
                isTheirsLater};
    };
    markConflict(plan.person);
    for (ImportItem &item : plan.entries)
        markConflict(item);
    for (const EntryPtr &own : into.entries) {
        const QDateTime deleted = incoming.deletions.value(own->id);
        if (deleted.isValid() && deleted > own->edited && !incomingById.contains(own->id)) {
            plan.entries.append({.status = Status::Removed, .fallback = own});
            plan.rest.deletions.insert(own->id, deleted);
        }
    }
    return plan;
}

} // namespace cursus
