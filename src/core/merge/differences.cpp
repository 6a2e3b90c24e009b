#include "core/merge/differences.h"

#include "core/tr.h"
#include <algorithm>

namespace cursus {
namespace {

bool saySame(const EntryPtr &left, const EntryPtr &right)
{
    return left == right
           || (left && right && left->kind == right->kind && left->fields == right->fields
               && left->translations == right->translations);
}

} // namespace

qsizetype alignedCount(const QList<EntryPtr> &before, const QList<EntryPtr> &after)
{
    const auto haveSameId = [](const EntryPtr &left, const EntryPtr &right) {
        return left == right || left->id == right->id;
    };
    return std::ranges::mismatch(before, after, haveSameId).in1 - before.begin();
}

QList<Difference> differences(const Profile &before, const Profile &after)
{
    QList<Difference> all;
    if (!saySame(before.person, after.person))
        all.append({before.person, after.person});
    const qsizetype aligned = alignedCount(before.entries, after.entries);
    for (qsizetype i = 0; i < aligned; ++i) {
        if (!saySame(before.entries[i], after.entries[i]))
            all.append({before.entries[i], after.entries[i]});
    }
    const QList<EntryPtr> rest = before.entries.sliced(aligned);
    QHash<EntryId, EntryPtr> unmatched = entriesById(rest);
    for (const EntryPtr &entry : after.entries.sliced(aligned)) {
        if (const EntryPtr old = unmatched.take(entry->id); !saySame(old, entry))
            all.append({old, entry});
    }
    for (const EntryPtr &entry : rest) {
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
