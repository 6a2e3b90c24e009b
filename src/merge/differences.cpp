#include "merge/differences.h"

#include "base/tr.h"
#include "select/shown_text.h"

#include <algorithm>

namespace cursus {
namespace {

bool saySame(const EntryPtr &left, const EntryPtr &right)
{
    return left == right
           || (left && right && left->kind == right->kind && left->fields == right->fields
               && left->translations == right->translations && left->onlyIn == right->onlyIn);
}

void addChanges(QList<FieldChange> &changes, const Kind &kind, const Fields &before,
                const Fields &after, const QString &suffix)
{
    for (const Field &field : kind.fields) {
        const Value &was = before.value(field.key);
        const Value &now = after.value(field.key);
        if (!hasSameContent(was, now))
            changes.append({field.label.translated() + suffix, was, now, &field});
    }
}

} // namespace

FieldChange FieldChange::of(const Field &field, const Value &before, const Value &after)
{
    return {field.label.translated(), before, after, &field};
}

QString FieldChange::beforeIn(const QString &language) const
{
    return field ? shownText(*field, before, language) : toPlainText(before);
}

QString FieldChange::afterIn(const QString &language) const
{
    return field ? shownText(*field, after, language) : toPlainText(after);
}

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
        changes.append(
            {Tr::tr("Kind"), before.kind->label.translated(), after.kind->label.translated()});
    addChanges(changes, *after.kind, before.fields, after.fields, {});
    QStringList languages = before.translations.keys() + after.translations.keys();
    languages.removeDuplicates();
    for (const QString &language : std::as_const(languages))
        addChanges(changes, *after.kind, before.translations.value(language),
                   after.translations.value(language), " (" + language + u')');
    const auto reachOf = [](const Entry &entry) {
        return entry.onlyIn.isEmpty() ? Tr::tr("Any CV")
                                      : Tr::tr("Only %n CVs", nullptr, int(entry.onlyIn.size()));
    };
    if (before.onlyIn != after.onlyIn)
        changes.append({Tr::tr("Shown on"), reachOf(before), reachOf(after)});
    return changes;
}

} // namespace cursus
