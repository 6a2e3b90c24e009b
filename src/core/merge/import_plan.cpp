#include "core/merge/import_plan.h"

#include "core/values/plain_text.h"

#include <QSet>

#include "core/merge/entry_matching.h"
#include "core/merge/entry_update.h"
#include <algorithm>

namespace cursus {
namespace {

using Status = ImportItem::Status;

/// Adds the items whose place, such as "phone" or "GitHub", is still blank.
template <class T, class Place>
Value withBlanksFilled(const QList<T> &own, const QList<T> &incoming, Place placeOf)
{
    QList<T> items = own;
    for (const T &item : incoming) {
        if (!std::ranges::contains(own, placeOf(item), placeOf))
            items.append(item);
    }
    return items;
}

/// Pasted text may be the only copy of its words, so those that found their place taken become
/// private notes.
void noteWhatIsLeft(Entry &person, const Entry &incoming)
{
    QString known;
    for (const Fields &fields : {person.fields, person.origin.imported}) {
        for (const Value &value : fields.values())
            known += matchForm(toPlainText(value));
    }
    LongText notes = person.fields.get<LongText>("notes");
    for (const Field &field : incoming.kind->fields) {
        const QString words = incoming.fields.text(field.key);
        if (field.type != ValueType::Name && !known.contains(matchForm(words)))
            notes.append({QString(field.label + ": " + words.simplified())});
    }
    person.fields.set("notes", notes);
}

Entry withBlanksFilled(const Entry &person, const Entry &incoming)
{
    Entry result = person;
    const auto fill = [&](const QString &key, const Value &value) {
        if (value != person.fields.value(key) && !isEmpty(value))
            result.fields.set(key, value);
    };
    for (const auto &[key, value] : incoming.fields.values().asKeyValueRange()) {
        const Value &own = person.fields.value(key);
        if (const auto *contacts = std::get_if<Contacts>(&own)) {
            fill(key, withBlanksFilled(*contacts, std::get<Contacts>(value),
                                       [](const Contact &contact) { return contact.type; }));
        } else if (const auto *links = std::get_if<Links>(&own)) {
            fill(key, withBlanksFilled(*links, std::get<Links>(value),
                                       [](const Link &link) { return matchForm(link.label); }));
        } else if (isBlank(toPlainText(own))) {
            fill(key, value);
        }
    }
    if (incoming.origin.kept.contains("source"))
        noteWhatIsLeft(result, incoming);
    if (result != person && person.origin == Origin())
        result.origin = incoming.origin;
    if (result.translations.isEmpty())
        result.translations = incoming.translations;
    return result;
}

ImportItem itemFor(const EntryPtr &existing, const Entry &result)
{
    return result == *existing ? ImportItem{Status::Unchanged, existing, existing}
                               : ImportItem{Status::Changed, share(result), existing};
}

void renameIds(QList<EntryId> &ids, const QHash<EntryId, EntryId> &newIds)
{
    for (EntryId &id : ids)
        id = newIds.value(id, id);
}

void renameIds(QList<Section> &sections, const QHash<EntryId, EntryId> &newIds)
{
    for (Section &section : sections) {
        renameIds(section.arranged, newIds);
        renameIds(section.added, newIds);
        if (section.picked)
            renameIds(*section.picked, newIds);
        renameIds(section.subsections, newIds);
    }
}

/// The profile's own variants stay as they are, but what the file hides does not come to light.
void addVariants(Profile &profile, const QList<Variant> &incoming, const QSet<EntryId> &added)
{
    const auto areOne = [](const Variant &left, const Variant &right) {
        return left.id == right.id || (left.complete && right.complete)
               || left.name.compare(right.name, Qt::CaseInsensitive) == 0;
    };
    for (Variant &own : profile.variants) {
        auto twin = std::ranges::find_if(
            incoming, [&](const Variant &variant) { return areOne(own, variant); });
        // A CV that the file does not know follows the file's Full.
        if (twin == incoming.end())
            twin = std::ranges::find_if(incoming, &Variant::complete);
        if (twin == incoming.end() || added.isEmpty())
            continue;
        std::ranges::copy_if(twin->hiddenEntries, std::back_inserter(own.hiddenEntries),
                             [&](const EntryId &id) { return added.contains(id); });
        for (const BulletId &id : twin->hiddenBullets) {
            if (!own.hiddenBullets.contains(id))
                own.hiddenBullets.append(id);
        }
    }
    for (const Variant &variant : incoming) {
        if (std::ranges::none_of(profile.variants,
                                 [&](const Variant &own) { return areOne(own, variant); }))
            profile.variants.append(variant);
    }
}

void addColleaguesAndAssets(Profile &profile, const Profile &incoming)
{
    const QList<EntryPtr> known = findMatches(profile.colleagues, incoming.colleagues);
    for (qsizetype i = 0; i < known.size(); ++i) {
        if (!known[i])
            profile.colleagues.append(incoming.colleagues[i]);
    }
    QMap<QString, Asset> assets = incoming.assets;
    assets.insert(profile.assets);
    profile.assets = assets;
}

} // namespace

qsizetype ImportPlan::count(Status status) const
{
    return std::ranges::count(entries, status, &ImportItem::status);
}

ImportPlan planImport(const Profile &into, const Profile &incoming)
{
    ImportPlan plan{
        itemFor(into.person, withBlanksFilled(*into.person, *incoming.person)), {}, into};
    QSet<EntryId> refused(into.declinedImports.begin(), into.declinedImports.end());
    refused += QSet<EntryId>(into.deletions.keyBegin(), into.deletions.keyEnd());
    const auto isRefused = [&](const EntryId &id) { return refused.contains(id); };
    const QHash<EntryId, EntryPtr> held = entriesById(into.entries);
    const QList<EntryPtr> matches = findMatches(into.entries, incoming.entries);
    QHash<EntryId, EntryId> newIds;
    QSet<EntryId> added;
    for (qsizetype i = 0; i < matches.size(); ++i) {
        const EntryPtr &entry = incoming.entries[i];
        if (matches[i]) {
            plan.entries.append(itemFor(matches[i], updatedBy(*matches[i], *entry)));
            newIds.insert(entry->id, matches[i]->id);
            continue;
        }
        Entry fresh = *entry;
        while (held.contains(fresh.id))
            fresh.id = EntryId::derived({fresh.id.toString(), fresh.matchKey()});
        if (!refused.isEmpty() && std::ranges::any_of(likelyIdsOf(fresh), isRefused)) {
            plan.entries.append({Status::Declined, share(fresh), nullptr, false});
        } else {
            plan.entries.append({Status::New, share(fresh)});
            added.insert(fresh.id);
        }
        newIds.insert(entry->id, fresh.id);
    }

    QList<Variant> variants = incoming.variants;
    for (Variant &variant : variants) {
        renameIds(variant.hiddenEntries, newIds);
        renameIds(variant.sections, newIds);
    }
    addVariants(plan.rest, variants, added);
    addColleaguesAndAssets(plan.rest, incoming);
    return plan;
}

ImportPlan planNewProfile(const Profile &incoming)
{
    ImportPlan plan{{Status::New, incoming.person, Profile().person}, {}, incoming};
    for (const EntryPtr &entry : incoming.entries)
        plan.entries.append({Status::New, entry});
    return plan;
}

Profile applyImport(const Profile &into, const ImportPlan &plan)
{
    const auto outcome = [](const ImportItem &item) {
        return item.accepted ? item.entry : item.fallback;
    };
    Profile profile = plan.rest;
    profile.person = outcome(plan.person);

    QHash<EntryId, EntryPtr> replacements;
    QList<EntryPtr> added;
    for (const ImportItem &item : plan.entries) {
        const EntryId &id = item.subject().id;
        if (item.fallback)
            replacements.insert(id, outcome(item));
        else if (item.accepted)
            added.append(item.entry);
        else if (item.status == Status::New)
            profile.declinedImports.append(id);
        if (outcome(item))
            profile.deletions.remove(id);
    }
    profile.entries = into.entries;
    for (EntryPtr &entry : profile.entries)
        entry = replacements.value(entry->id, entry);
    profile.entries.removeAll(nullptr);
    profile.entries += added;

    const auto addedById = entriesById(added);
    profile.declinedImports.removeIf([&](const EntryId &id) { return addedById.contains(id); });
    return profile;
}

} // namespace cursus
