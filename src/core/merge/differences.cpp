#include "core/merge/differences.h"

#include "core/tr.h"

namespace cursus {
namespace {

bool saySame(const EntryPtr &left, const EntryPtr &right)
{
    return left == right
           || (left && right && left->kind == right->kind && left->fields == right->fields
               && left->translations == right->translations);
}

} // namespace

QList<Difference> differences(const Profile &before, const Profile &after)
{
    QList<Difference> all;
    if (!saySame(before.person, after.person))
        all.append({before.person, after.person});
    QHash<EntryId, EntryPtr> unmatched = entriesById(before.entries);
    for (const EntryPtr &entry : after.entries) {
        if (const EntryPtr old = unmatched.take(entry->id); !saySame(old, entry))
            all.append({old, entry});
    }
    for (const EntryPtr &entry : before.entries) {
        if (unmatched.contains(entry->id))
            all.append({entry, nullptr});
    }
    return all;
}

QList<FieldChange> fieldChanges(const Entry &before, const Entry &after)
{
    QList<FieldChange> changes;
    if (before.kind != after.kind)
        changes.append({Tr::tr("Kind"), before.kind->label, after.kind->label});
    for (const Field &field : after.kind->fields) {
        const Value &was = before.fields.value(field.key);
        const Value &now = after.fields.value(field.key);
        if (!hasSameContent(was, now))
            changes.append({field.label, field.toTypedText(was), field.toTypedText(now)});
    }
    return changes;
}

} // namespace cursus
