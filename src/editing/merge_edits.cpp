#include "editing/merge_edits.h"

#include "base/tr.h"
#include "editing/variant_draft.h"
#include "merge/combined_entry.h"
#include "merge/refusals.h"
#include "record/documents.h"
#include "select/hiding.h"

namespace cursus {
namespace {

void replacePick(QList<Section> &sections, const EntryId &old, const EntryId &successor)
{
    for (Section &section : sections) {
        if (section.picked && !section.picked->contains(successor))
            std::ranges::replace(*section.picked, old, successor);
        std::ranges::replace(section.added, old, successor);
        replacePick(section.subsections, old, successor);
    }
}

/// Only a paragraph with an id can be hidden.
Entry withAllBlocksNamed(Entry entry)
{
    LongText text = entry.fields[key::text];
    for (Block &block : text) {
        if (block.id.isNull())
            block.id = BulletId::random();
    }
    entry.fields.set(key::text, text);
    return entry;
}

/// What one CV hides of one of the two entries.
struct EntryHiding
{
    bool isOff = false;
    bool hidesText = false;
};

EntryHiding entryHidingOf(const Entry &entry, const Variant &variant, const Hiding &hiding)
{
    const bool isOff = hiding.unticked.contains(entry.id) || hiding.concealed.contains(entry.id)
                       || !entry.existsIn(variant.id);
    return {isOff, isOff || hiding.fields.value(entry.id).contains(key::text)};
}

void hideOwnText(const Entry &hidden, const Entry &shown, Variant &variant)
{
    for (const Block &block : hidden.fields[key::text]) {
        if (!std::ranges::contains(shown.fields[key::text], block.text, &Block::text)
            && !variant.hiddenBullets.contains(block.id))
            variant.hiddenBullets.append(block.id);
    }
}

} // namespace

void mergeEntries(OpenProfile &open, const Entry &kept, const Entry &other,
                  const QStringList &taken)
{
    const Entry first = withAllBlocksNamed(kept);
    const Entry second = withAllBlocksNamed(other);
    VariantDraft draft(open);
    deleteEntries(draft.profile, {other.id}, open.now());
    draft.put(combinedEntry(first, second, taken));
    for (Variant &variant : draft.profile.variants) {
        const Hiding hiding = hidingOf(open.profile(), variant, open.today());
        const EntryHiding onFirst = entryHidingOf(first, variant, hiding);
        const EntryHiding onSecond = entryHidingOf(second, variant, hiding);
        variant.hiddenEntries.removeAll(kept.id);
        if (onFirst.isOff && onSecond.isOff)
            variant.hiddenEntries.append(kept.id);
        else if (onFirst.hidesText && !onSecond.hidesText)
            hideOwnText(first, second, variant);
        else if (onSecond.hidesText && !onFirst.hidesText)
            hideOwnText(second, first, variant);
        replacePick(variant.sections, other.id, kept.id);
        renameCitations(variant, {{other.id, kept.id}});
    }
    open.apply({Tr::tr("Merge Entries"), draft.profile, {open.place().section, kept.id}});
}

void mergePreprint(OpenProfile &open, const PreprintPair &pair)
{
    VariantDraft draft(open);
    draft.put(pair.merged());
    for (Variant &variant : draft.profile.variants) {
        replacePick(variant.sections, pair.preprint->id, pair.published->id);
        renameCitations(variant, {{pair.preprint->id, pair.published->id}});
    }
    deleteEntries(draft.profile, {pair.preprint->id}, open.now());
    open.apply(
        {Tr::tr("Merge Preprint"), draft.profile, {open.place().section, pair.published->id}});
}

} // namespace cursus
