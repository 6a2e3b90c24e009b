#include "editing/tick_edits.h"

#include "base/tr.h"
#include "editing/edit_privacy.h"
#include "editing/variant_draft.h"
#include "select/redaction.h"

#include <QSet>

namespace cursus {

namespace {

QSet<EntryId> leftOutIds(const QList<LeftOut> &all)
{
    QSet<EntryId> ids;
    for (const LeftOut &one : all)
        ids.insert(one.entry->id);
    return ids;
}

/// A section for entries like this one, which takes only those that are picked.
Section pickingSectionFor(const Entry &entry, const Variant &variant)
{
    Section section = sectionFor(*entry.kind);
    if (entry.kind == &customKind()) {
        section.title = entry.fields.text(key::category).trimmed();
        section.rule.categories = {section.title};
    }
    section.id =
        SectionId::derived({variant.id.toString(), "picked", entry.kind->key, section.title});
    section.picked.emplace();
    return section;
}

void letIn(Variant &variant, const LeftOut &left)
{
    SectionId id = left.section;
    if (left.reason == LeftOut::Reason::NoSection) {
        const Section section = pickingSectionFor(*left.entry, variant);
        id = section.id;
        if (!findSection(variant.sections, id))
            variant.sections.insert(usualPlace(variant.sections, left.entry->kind->key), section);
    }
    forEachSection(variant.sections, [&](Section &section) {
        if (section.id != id)
            return;
        if (section.hidden)
            section.hidden = false;
        else if (section.picked)
            section.picked->append(left.entry->id);
        else
            section.added.append(left.entry->id);
    });
}

void show(const Profile &profile, Variant &variant, const QSet<EntryId> &ids, QDate today)
{
    const auto leftOut = [&] {
        return findLeftOut(profile, variant, fillSections(profile, variant, today), today);
    };
    const QSet<EntryId> before = leftOutIds(leftOut());
    variant.hiddenEntries.removeIf([&](const EntryId &id) { return ids.contains(id); });

    // A hidden section may be inside another, so each round opens one level.
    for (Variant previous; previous != variant;) {
        previous = variant;
        QSet<SectionId> opened;
        for (const LeftOut &left : leftOut()) {
            if (!ids.contains(left.entry->id) || opened.contains(left.section))
                continue;
            letIn(variant, left);
            if (left.reason == LeftOut::Reason::SectionHidden)
                opened.insert(left.section);
        }
        if (opened.isEmpty())
            break;
    }

    const QSet<EntryId> uninvited = before - leftOutIds(leftOut()) - ids;
    for (const EntryPtr &entry : profile.entries) {
        if (uninvited.contains(entry->id))
            variant.hiddenEntries.append(entry->id);
    }
}

/// If the user has ticked entries past a section's limit, unticking another lowers the limit, so
/// that no further entry takes its place.
void hide(Variant &variant, const QList<FilledSection> &sections, const QList<EntryId> &ids)
{
    const QSet<EntryId> chosen(ids.begin(), ids.end());
    forEachSection(variant.sections, [&](Section &section) {
        const auto isShown = [&](const EntryId &id) { return !variant.hiddenEntries.contains(id); };
        if (!section.rule.first || std::ranges::none_of(section.added, isShown))
            return;
        for (const EntryId &id : idsOf(findSection(sections, section.id)->entries)) {
            if (chosen.contains(id) && !section.added.contains(id) && isShown(id))
                section.rule.first = std::max(*section.rule.first - 1, 1);
        }
    });
    variant.hiddenEntries.removeIf([&](const EntryId &id) { return chosen.contains(id); });
    variant.hiddenEntries += ids;
}

/// Lets entries that were written for other CVs onto this one. On Full, they are for any CV.
void shareWith(Profile &profile, const Variant &variant, const QSet<EntryId> &ids,
               const QDateTime &now)
{
    for (EntryPtr &shared : profile.entries) {
        if (!ids.contains(shared->id) || shared->existsIn(variant.id))
            continue;
        Entry entry = *shared;
        if (variant.complete)
            entry.onlyIn.clear();
        else
            entry.onlyIn.append(variant.id);
        entry.edited = now;
        shared = share(entry);
    }
}

void changeBullet(VariantDraft &draft, const EntryId &id, const BulletId &bullet,
                  const std::function<void(Block &)> &change)
{
    const EntryPtr old = draft.profile.entry(id);
    Entry entry = *old;
    pairBullets(entry);
    for (const QString &key : old->fields.keys()) {
        LongText text = old->fields.get<LongText>(key);
        if (const auto found = std::ranges::find(text, bullet, &Block::id); found != text.end()) {
            change(*found);
            entry.fields.set(key, text);
        }
    }
    if (entry != *old)
        draft.put(entry);
}

} // namespace

void setEntriesShown(OpenProfile &open, const VariantId &variantId, const QList<EntryId> &ids,
                     bool isShown)
{
    Profile after = open.profile();
    Variant *variant = after.variant(variantId);
    if (!variant || ids.isEmpty())
        return;
    const QSet<EntryId> chosen(ids.begin(), ids.end());
    if (isShown)
        shareWith(after, *variant, chosen, open.now());
    const QList<FilledSection> sections = fillSections(after, *variant, open.today());
    variant->sections = sectionsOf(sections);
    if (isShown)
        show(after, *variant, chosen, open.today());
    else
        hide(*variant, sections, ids);

    const int count = int(ids.size());
    const Place &here = open.place();
    open.apply({isShown ? Tr::tr("Show %n Entries", nullptr, count)
                        : Tr::tr("Hide %n Entries", nullptr, count),
                after,
                {here.section, chosen.contains(here.entry) ? here.entry : ids.first()}});
}

void setEntryPicked(OpenProfile &open, const SectionId &section, const EntryId &entry,
                    bool isPicked)
{
    VariantDraft draft(open);
    Section *picking = draft.section(section);
    if (!picking || !picking->picked)
        return;
    picking->picked->removeAll(entry);
    if (isPicked) {
        picking->picked->append(entry);
        draft.variant().hiddenEntries.removeAll(entry);
        shareWith(draft.profile, open.variant(), {entry}, open.now());
    }
    open.apply({Tr::tr("Pick Entries"), draft.profile, open.place(), "pick" + section.toString()});
}

void setBulletShown(OpenProfile &open, const EntryId &entry, const BulletId &bullet, bool isShown)
{
    VariantDraft draft(open);
    const VariantId variant = open.variant().id;
    draft.variant().hiddenBullets.removeAll(bullet);
    draft.variant().shownBullets.removeAll(bullet);
    if (!isShown)
        draft.variant().hiddenBullets.append(bullet);
    else if (isTextLeftOut(open))
        draft.variant().shownBullets.append(bullet);
    changeBullet(draft, entry, bullet, [&](Block &block) {
        if (isShown && !block.onlyIn.isEmpty() && !block.onlyIn.contains(variant))
            block.onlyIn.append(variant);
    });
    open.apply({isShown ? Tr::tr("Show Bullet") : Tr::tr("Hide Bullet"),
                draft.profile,
                {open.place().section, entry}});
}

void setBulletExclusive(OpenProfile &open, const EntryId &entry, const BulletId &bullet,
                        bool isExclusive)
{
    VariantDraft draft(open);
    changeBullet(draft, entry, bullet, [&](Block &block) {
        block.onlyIn = isExclusive ? QList{open.variant().id} : QList<VariantId>();
    });
    open.apply({isExclusive ? Tr::tr("Keep Bullet to This CV") : Tr::tr("Share Bullet"),
                draft.profile,
                {open.place().section, entry}});
}

} // namespace cursus
