#include "editing/placing_edits.h"

#include "base/plain_text.h"
#include "base/tr.h"
#include "editing/edit_privacy.h"
#include "editing/variant_draft.h"
#include "record/documents.h"
#include "record/kind_change.h"
#include "select/hiding.h"
#include "select/rule_matching.h"
#include "select/vocabulary.h"

#include <QSet>

#include <algorithm>

namespace cursus {
namespace {

bool takesKind(const Section &section, const Kind &kind)
{
    return section.rule.kinds.isEmpty() || section.rule.kinds.contains(kind.key);
}

void unpick(QList<Section> &sections, const QSet<EntryId> &ids)
{
    const auto isChosen = [&](const EntryId &id) { return ids.contains(id); };
    forEachSection(sections, [&](Section &section) {
        QList<EntryId> &byHand = section.picked ? *section.picked : section.added;
        if (!section.repeats)
            byHand.removeIf(isChosen);
    });
}

/// The type that a section's own title names, such as "Invited Talks", or that all its entries
/// have.
QString typeOfSection(const OpenProfile &open, const SectionId &id, const Kind &kind)
{
    const FilledSection *filled = findSection(open.sections(), id);
    const Field *field = kind.field(key::type);
    if (!filled || !field || filled->section.title.isEmpty())
        return {};
    const Vocabulary words(open.variant().language);
    for (const Choice &choice : field->choices) {
        if (matchForm(words.groupTitle(choice.key)) == matchForm(filled->section.title))
            return choice.key;
    }
    const auto typeOf = [](const EntryPtr &entry) { return entry->fields[key::type]; };
    const QList<EntryPtr> &entries = filled->entries;
    const bool isShared =
        entries.size() > 1
        && std::ranges::count(entries, typeOf(entries.first()), typeOf) == entries.size();
    return isShared && entries.first()->kind == &kind ? typeOf(entries.first()) : QString();
}

/// Puts the entry into the draft with the category and the tag that the section's rule asks for.
/// Its facts stay: no move makes a manuscript published.
void putInto(VariantDraft &draft, Section &section, Entry entry)
{
    const Fields asked = newEntryFor(section.rule, *entry.kind).fields;
    if (!section.rule.categories.isEmpty())
        entry.fields.set(key::category, asked.value(key::category));
    if (!entry.fields.contains(key::type))
        entry.fields.set(key::type, asked.value(key::type));
    QStringList tags = entry.fields[key::tags] + asked[key::tags];
    tags.removeDuplicates();
    entry.fields.set(key::tags, tags);

    // A section with no rule at all would take nothing.
    if (!section.picked && section.rule == Rule() && section.subsections.isEmpty())
        section.picked.emplace();
    if (section.picked && !section.picked->contains(entry.id))
        section.picked->append(entry.id);
    if (!entry.existsIn(draft.variant().id))
        entry.onlyIn.append(draft.variant().id);
    draft.put(entry);
}

/// Adds by hand those of the entries that the section's rule does not bring to it.
void addByHand(VariantDraft &draft, const SectionId &section, const QList<EntryId> &ids,
               QDate today)
{
    // A heading would keep them from every other section, and show none.
    if (isHeading(*draft.section(section)))
        return;
    const QList<FilledSection> sections = fillSections(draft.profile, draft.variant(), today);
    const auto taken = entriesById(entriesIn({*findSection(sections, section)}));
    for (const EntryId &id : ids) {
        if (!taken.contains(id))
            draft.section(section)->added.append(id);
    }
}

} // namespace

void addEntry(OpenProfile &open, const SectionId &section)
{
    VariantDraft draft(open);
    Section *target = draft.section(section);
    if (!target)
        return;
    Entry entry = newEntryFor(target->rule, mainKindOf(*target));
    entry.onlyIn = homeOf(*entry.kind, open.variant());
    if (!entry.fields.contains(key::type))
        entry.fields.set(key::type, typeOfSection(open, section, *entry.kind));
    putInto(draft, *target, entry);
    addByHand(draft, section, {entry.id}, open.today());
    open.apply({Tr::tr("Add %1").arg(entry.kind->label.translated()),
                draft.profile,
                {.section = section, .entry = entry.id, .startsTyping = true}});
}

Profile withNewEntriesIn(const OpenProfile &open, const Profile &profile, const SectionId &section)
{
    VariantDraft draft(open);
    const Variant *given = profile.variant(open.variant().id);
    if (!given || given->sections != open.variant().sections || !draft.section(section))
        return profile;
    const QList<Section> sections = draft.variant().sections;
    draft.profile = profile;
    draft.variant().sections = sections;

    Section &target = *draft.section(section);
    const QString type = typeOfSection(open, section, mainKindOf(target));
    const auto known = entriesById(open.profile().entries);
    QList<EntryId> placed;
    for (const EntryPtr &added : profile.entries) {
        if (known.contains(added->id) || added->kind != &mainKindOf(target)
            || added->fields.contains(key::category))
            continue;
        Entry entry = *added;
        if (!entry.fields.contains(key::type))
            entry.fields.set(key::type, type);
        putInto(draft, target, entry);
        placed.append(entry.id);
    }
    // A paper goes to the section for its type and status, as one from a file does.
    if (&mainKindOf(target) != &publicationKind())
        addByHand(draft, section, placed, open.today());
    return draft.profile;
}

void addCopies(OpenProfile &open, const QList<EntryPtr> &entries, const SectionId &section,
               const QString &stepName)
{
    VariantDraft draft(open);
    Section *target = draft.section(section);
    EntryId last;
    for (const EntryPtr &entry : entries) {
        Entry copy = duplicateOf(*entry);
        copy.onlyIn = homeOf(*copy.kind, open.variant());
        hideLikeOriginal(draft.profile, *entry, copy, open.variant().id);
        if (target && takesKind(*target, *copy.kind))
            putInto(draft, *target, copy);
        else
            draft.put(copy);
        last = copy.id;
    }
    if (!entries.isEmpty())
        open.apply({stepName, draft.profile, {section, last}});
}

void changeKind(OpenProfile &open, const QList<EntryId> &ids, const Kind &kind)
{
    VariantDraft draft(open);
    for (const EntryPtr &entry : entriesWithIds(open.profile().entries, ids))
        draft.put(withKind(*entry, kind));
    unpick(draft.variant().sections, {ids.begin(), ids.end()});
    keepHidden(open, draft.profile, ids, false);
    open.apply({Tr::tr("Change Kind to %1").arg(kind.label.translated()), draft.profile,
                open.place().showingOneOf(ids)});
}

void moveEntries(OpenProfile &open, const SectionId &section, const QList<EntryId> &ids,
                 qsizetype row)
{
    const FilledSection *filled = findSection(open.sections(), section);
    if (!filled)
        return;
    const QList<EntryId> order = idsOf(filled->entries);
    QList<EntryId> moved = order;
    const QSet<EntryId> chosen(ids.begin(), ids.end());
    const auto isChosen = [&](const EntryId &id) { return chosen.contains(id); };
    const auto target = moved.begin() + std::clamp<qsizetype>(row, 0, moved.size());
    std::stable_partition(moved.begin(), target, std::not_fn(isChosen));
    std::stable_partition(target, moved.end(), isChosen);
    if (moved == order)
        return;

    VariantDraft draft(open);
    draft.section(section)->arranged = moved;
    open.apply({Tr::tr("Move %n Entries", nullptr, int(ids.size())), draft.profile,
                open.place().showingOneOf(ids)});
}

void moveToSection(OpenProfile &open, const QList<EntryId> &ids, const SectionId &section)
{
    VariantDraft draft(open);
    Section *target = draft.section(section);
    if (!target || !open.profile().entry(ids.value(0)))
        return;
    if (!target->repeats)
        unpick(draft.variant().sections, {ids.begin(), ids.end()});
    for (const EntryPtr &entry : entriesWithIds(open.profile().entries, ids))
        putInto(draft, *target,
                takesKind(*target, *entry->kind) ? *entry : withKind(*entry, mainKindOf(*target)));
    addByHand(draft, section, ids, open.today());
    keepHidden(open, draft.profile, ids, true);
    target = draft.section(section);
    const bool changesKind = !takesKind(*target, *open.profile().entry(ids.first())->kind);
    open.apply({changesKind
                    ? Tr::tr("Change Kind to %1").arg(mainKindOf(*target).label.translated())
                    : Tr::tr("Move %n Entries", nullptr, int(ids.size())),
                draft.profile,
                {section, ids.first()}});
}

} // namespace cursus
