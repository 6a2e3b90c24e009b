#include "merge/copy_merge.h"

#include "base/plain_text.h"
#include "base/tr.h"
#include "merge/setting_words.h"
#include "record/contact_ids.h"
#include "select/hiding.h"

#include <algorithm>

namespace cursus {
namespace {

using Status = ImportItem::Status;

/// Whichever text wins a conflict, a bullet that the other keeps to some CVs stays there.
EntryPtr withRestrictionsOf(const EntryPtr &entry, const Entry &other)
{
    const LongText theirs = blocksOf(other);
    Entry restricted = *entry;
    for (const QString &key : entry->fields.keys()) {
        LongText text = entry->fields.get<LongText>(key);
        for (Block &block : text) {
            const auto twin = std::ranges::find(theirs, block.id, &Block::id);
            if (block.onlyIn.isEmpty() && !block.id.isNull() && twin != theirs.end())
                block.onlyIn = twin->onlyIn;
        }
        if (text != entry->fields.get<LongText>(key))
            restricted.fields.set(key, text);
    }
    return share(restricted);
}

/// Between copies that have nothing else to go by, the entry that was edited last wins a conflict.
ImportItem itemFor(const EntryPtr &own, const EntryPtr &merged, const PartConflict *conflict,
                   bool areStrangers)
{
    if (!own)
        return {Status::New, merged};
    EntryPtr outcome = merged;
    if (conflict) {
        const EntryPtr ours = withRestrictionsOf(conflict->ours.entry, *conflict->theirs.entry);
        const EntryPtr theirs = withRestrictionsOf(conflict->theirs.entry, *conflict->ours.entry);
        if (!fieldChanges(*ours, *theirs).isEmpty())
            return {Status::Conflict, theirs, ours,
                    conflict->yields || (areStrangers && merged->edited > own->edited)};
        outcome = conflict->yields ? theirs : ours;
    }
    const bool isChanged = own != outcome && !fieldChanges(*own, *outcome).isEmpty();
    return {isChanged ? Status::Changed : Status::Unchanged, outcome, own};
}

/// Keeps hidden what `side` hides and the merge has moved out of the reach of its settings.
void keepHidden(Profile &merged, const Profile &side, const Profile &other, QDate today)
{
    // A contact that `other` replaced, not knowing that the old one was hidden.
    Profile unaware = merged;
    for (Variant &variant : unaware.variants) {
        const Variant *own = side.variant(variant.id);
        const Variant *twin = other.variant(variant.id);
        variant.hiddenContacts.removeIf([&](const ContactId &id) {
            return !own || !own->hiddenContacts.contains(id)
                   || (twin && twin->hiddenContacts.contains(id));
        });
    }
    hideReplacingContacts(unaware, *side.person);

    const auto mergedById = entriesById(merged.entries + QList{merged.person});
    for (const EntryPtr &entry : side.entries + QList{side.person}) {
        if (const EntryPtr now = mergedById.value(entry->id); now && now->fields != entry->fields)
            keepWordsHidden(*entry, *now, merged.variants);
    }

    // An entry that `other` deleted, perhaps with its hidden section, and that an edit has saved.
    const auto isRescued = [&](const EntryId &id) {
        return other.deletions.contains(id) && mergedById.contains(id);
    };
    QList<Variant> variants = merged.variants;
    for (Variant &variant : variants) {
        Hiding hiding{.contacts = unaware.variant(variant.id)->hiddenContacts};
        if (const Variant *own = side.variant(variant.id)) {
            const Hiding all = hidingOf(side, *own, today);
            std::ranges::copy_if(all.concealed, std::back_inserter(hiding.concealed), isRescued);
            for (const auto &[id, keys] : all.fields.asKeyValueRange()) {
                if (isRescued(id))
                    hiding.fields.insert(id, keys);
            }
        } else {
            // Nobody has chosen yet what the other computer's new CV shows of this side's news.
            enforce(hidingOfNews(side, other, today), merged, variant, today);
        }
        enforce(hiding, merged, variant, today);
    }
    merged.variants = variants;
}

/// Two computers may each have made a CV of one name.
void completeVariants(Profile &merged, const Profile &ours, const Profile &theirs)
{
    QStringList names;
    for (Variant &variant : merged.variants) {
        variant.name = uniqueName(variant.name, names);
        names.append(variant.name);
        if (!ours.variant(variant.id))
            variant.exportFormat = theirs.variant(variant.id)->exportFormat;
    }
}

QStringList remarksOn(const Profile &before, const Profile &after)
{
    const auto settingsOf = [](const Variant &variant) {
        QList<Cells> cells;
        for (const Part &part : partsOf({.variants = {variant}}))
            cells.append(part.cells());
        return cells;
    };
    QStringList remarks;
    for (const Variant &variant : after.variants) {
        const Variant *old = before.variant(variant.id);
        if (!old)
            remarks.append(Tr::tr("The CV “%1” is added.").arg(variant.label()));
        else if (settingsOf(*old) != settingsOf(variant))
            remarks.append(
                Tr::tr("The CV “%1” takes changes from the other computer.").arg(variant.label()));
    }
    for (const Variant &variant : before.variants) {
        if (!after.variant(variant.id))
            remarks.append(
                Tr::tr("The CV “%1” was deleted on the other computer.").arg(variant.label()));
    }
    return remarks;
}

/// Gives the conflicts in settings the same additions that keepHidden() made to the profile.
QList<SettingsConflict> settingsConflictsOf(const MergedParts &merged, const Profile &profile)
{
    QList<SettingsConflict> all;
    const Parts parts = merged.conflicts.isEmpty() ? Parts() : partsOf(profile);
    for (const auto &[key, conflict] : merged.conflicts.asKeyValueRange()) {
        const EntryPtr entry = conflict.ours.entry;
        if (entry && entry->kind != &colleagueKind())
            continue;
        SettingsConflict one{subjectOf(key, parts),
                             changesOf(conflict.ours, conflict.theirs, parts),
                             key,
                             conflict.ours,
                             conflict.theirs,
                             conflict.yields};
        const Cells settled = parts.value(key).settings;
        for (const auto &[cell, value] : settled.asKeyValueRange()) {
            if (isMembership(cell)) {
                one.ours.settings.insert(cell, value);
                one.theirs.settings.insert(cell, value);
            }
        }
        if (!one.changes.isEmpty())
            all.append(one);
    }
    return all;
}

} // namespace

ImportPlan planCopyMerge(const Copy &ours, const Copy &theirs, const std::optional<Profile> &base,
                         QDate today)
{
    const MergedParts merged = mergeParts(ours, theirs, base);
    ImportPlan plan{.rest = profileOf(merged.parts, ours.profile), .ledger = merged.ledger};
    Profile &profile = plan.rest;
    completeVariants(profile, ours.profile, theirs.profile);
    keepHidden(profile, ours.profile, theirs.profile, today);
    keepHidden(profile, theirs.profile, ours.profile, today);
    plan.conflicts = settingsConflictsOf(merged, profile);
    plan.remarks = remarksOn(ours.profile, profile);
    if (merged.ledger != ours.ledger)
        profile.ledgerName = randomIdText();

    QHash<EntryId, const PartConflict *> conflicts;
    for (const PartConflict &conflict : merged.conflicts) {
        if (conflict.ours.entry)
            conflicts.insert(conflict.ours.entry->id, &conflict);
    }
    const bool areStrangers = !base && !ours.ledger.hasSeenAny(theirs.ledger.seen);
    plan.person = itemFor(ours.profile.person, profile.person, conflicts.value(profile.person->id),
                          areStrangers);
    QHash<EntryId, EntryPtr> own = entriesById(ours.profile.entries);
    for (const EntryPtr &entry : std::as_const(profile.entries))
        plan.entries.append(
            itemFor(own.take(entry->id), entry, conflicts.value(entry->id), areStrangers));
    for (const EntryPtr &entry : ours.profile.entries) {
        if (own.contains(entry->id))
            plan.entries.append({.status = Status::Removed, .fallback = entry});
    }
    return plan;
}

} // namespace cursus
