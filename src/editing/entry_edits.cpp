#include "editing/entry_edits.h"

#include "base/tr.h"
#include "editing/bulk_edits.h"
#include "editing/edit_privacy.h"
#include "editing/variant_draft.h"
#include "merge/differences.h"
#include "merge/refusals.h"
#include "record/contact_ids.h"
#include "record/documents.h"
#include "record/publication/csl_item.h"
#include "record/translation_age.h"
#include "select/hiding.h"
#include "select/redaction.h"

#include <QSet>

namespace cursus {
namespace {

/// The entry that the list moves on to when these go.
EntryId survivorNear(const QList<EntryId> &ids, const QList<EntryId> &listed)
{
    const QSet<EntryId> doomed(ids.begin(), ids.end());
    EntryId survivor;
    bool isPast = false;
    for (const EntryId &id : listed) {
        if (doomed.contains(id)) {
            isPast = true;
            continue;
        }
        survivor = id;
        if (isPast)
            break;
    }
    return survivor;
}

} // namespace

void setField(OpenProfile &open, const EntryId &id, const QString &key, const Value &value)
{
    const EntryPtr old = open.profile().entry(id);
    if (!old || !old->kind->field(key))
        return;
    Entry entry = *old;
    pairBullets(entry);
    dateTranslations(entry);
    correctField(entry, key, value);
    if (entry.fields.value(key) == old->fields.value(key))
        return;
    if (entry.kind->field(key)->group != Field::Group::Private)
        entry.fields.remove(key::needsReview);
    entry.edited = open.now();
    Profile after = open.profile();
    after.replace(entry);
    if (id == Profile::personId()) {
        completeContactIds(after);
        hideReplacingContacts(after, *old);
    }
    keepWordsHidden(*old, entry, after.variants);
    showNewText(open, after, *old, entry);
    open.apply({Tr::tr("Edit %1").arg(entry.kind->field(key)->label.translated()),
                after,
                {open.place().section, id, key},
                id.toString() + u'/' + key});
}

void setTranslation(OpenProfile &open, const EntryId &id, const QString &language,
                    const QString &key, const Value &value)
{
    const EntryPtr old = open.profile().entry(id);
    if (!old || !old->kind->field(key))
        return;
    Entry entry = *old;
    entry.translations[language].set(key, value);
    if (entry.translations.value(language) == Fields())
        entry.translations.remove(language);
    dateTranslations(entry);
    if (entry == *old)
        return;
    entry.edited = open.now();
    Profile after = open.profile();
    after.replace(entry);
    open.apply({Tr::tr("Translate %1").arg(entry.kind->field(key)->label.translated()),
                after,
                {open.place().section, id, key},
                id.toString() + u'/' + key + u'/' + language});
}

void setPicture(OpenProfile &open, const EntryId &id, const QString &key,
                const std::optional<Asset> &picture)
{
    VariantDraft draft(open);
    Entry entry = *open.profile().entry(id);
    const QString old = entry.fields.text(key);
    if (picture)
        draft.profile.assets.insert(picture->name(), *picture);
    // A first photo that is added for one CV does not appear on the others.
    if (picture && old.isEmpty() && id == Profile::personId() && !open.variant().complete) {
        for (Variant &variant : draft.profile.variants) {
            variant.hiddenFields.removeAll(key);
            if (variant.id != open.variant().id)
                variant.hiddenFields.append(key);
        }
    }
    entry.fields.set(key, picture ? picture->name() : QString());
    draft.put(entry);
    dropUnusedAssets(draft.profile, {old});
    open.apply({Tr::tr("Edit %1").arg(entry.kind->field(key)->label.translated()),
                draft.profile,
                {open.place().section, id, key}});
}

void replaceEntry(OpenProfile &open, const EntryId &id, const QList<Entry> &parts,
                  const QString &stepName)
{
    const EntryPtr old = open.profile().entry(id);
    if (!old || parts.isEmpty())
        return;
    VariantDraft draft(open);
    QList<EntryId> splitOff;
    for (qsizetype i = 0; i < parts.size(); ++i) {
        Entry part = i == 0 ? *old : duplicateOf(*old);
        part.kind = parts[i].kind;
        part.fields = parts[i].fields;
        part.onlyIn = old->onlyIn;
        part.origin.kept = parts[i].origin.kept;
        part.origin.source = old->origin.source;
        if (i > 0) {
            part.translations.clear();
            splitOff.append(part.id);
        }
        deriveBulletIds(part);
        keepWordsHidden(*old, part, draft.profile.variants);
        draft.put(part);
    }
    hideLikeWhole(open, draft.profile, id, splitOff);
    keepHidden(open, draft.profile, {id}, false);
    open.apply({stepName, draft.profile, {open.place().section, id}});
}

void removeEntries(OpenProfile &open, const QList<EntryId> &ids, const QList<EntryId> &listed)
{
    VariantDraft draft(open);
    deleteEntries(draft.profile, ids, open.now());
    if (!ids.isEmpty()) {
        open.apply({Tr::tr("Delete %n Entries", nullptr, int(ids.size())),
                    draft.profile,
                    {open.place().section, survivorNear(ids, listed)}});
    }
}

void restoreEntries(OpenProfile &open, const QList<EntryPtr> &entries, const QList<EntryId> &absent,
                    const QMap<QString, Asset> &assets)
{
    VariantDraft draft(open);
    for (const EntryPtr &entry : entries) {
        draft.put(*entry);
        if (const QString photo = entry->fields.text(key::photo); assets.contains(photo))
            draft.profile.assets.insert(photo, assets.value(photo));
    }
    deleteEntries(draft.profile, absent, open.now());
    open.apply({Tr::tr("Restore %n Entries", nullptr, int(entries.size() + absent.size())),
                draft.profile,
                entries.isEmpty() ? open.place() : Place{.entry = entries.first()->id}});
}

void restoreVersion(OpenProfile &open, const Profile &version)
{
    VariantDraft draft(open);
    draft.profile = version;
    draft.profile.name = open.profile().name;
    draft.profile.id = open.profile().id;
    draft.profile.ledgerName = open.profile().ledgerName;
    for (const Difference &difference : differences(open.profile(), version)) {
        if (difference.after)
            draft.put(*difference.after);
        else
            draft.profile.deletions.insert(difference.before->id, open.now());
    }
    open.apply({Tr::tr("Restore Version"), draft.profile, open.place()});
}

void markPeerReviewed(OpenProfile &open, const QList<EntryId> &ids)
{
    setFlag(open, ids, key::peerReviewed, true,
            Tr::tr("Mark %n Entries as Peer Reviewed", nullptr, int(ids.size())));
}

void setTagged(OpenProfile &open, const QMap<QString, QList<EntryId>> &idsByTag,
               const QString &stepName)
{
    QMap<QString, QSet<EntryId>> tagged;
    for (const auto &[tag, ids] : idsByTag.asKeyValueRange())
        tagged.insert(tag, QSet<EntryId>(ids.begin(), ids.end()));
    VariantDraft draft(open);
    for (const EntryPtr &old : open.profile().entries) {
        QStringList tags = old->fields[key::tags];
        for (const auto &[tag, ids] : std::as_const(tagged).asKeyValueRange()) {
            if (!ids.contains(old->id))
                tags.removeAll(tag);
            else if (!tags.contains(tag))
                tags.append(tag);
        }
        if (tags != old->fields[key::tags]) {
            Entry entry = *old;
            entry.fields.set(key::tags, tags);
            draft.put(entry);
        }
    }
    open.apply({stepName, draft.profile, open.place()});
}

void addTags(OpenProfile &open, const QList<EntryId> &ids, const QStringList &tags)
{
    VariantDraft draft(open);
    for (const EntryPtr &old : entriesWithIds(open.profile().entries, ids)) {
        Entry entry = *old;
        QStringList all = entry.fields[key::tags] + tags;
        all.removeDuplicates();
        entry.fields.set(key::tags, all);
        draft.put(entry);
    }
    open.apply({Tr::tr("Tag %n Entries", nullptr, int(ids.size())), draft.profile,
                open.place().showingOneOf(ids)});
}

} // namespace cursus
