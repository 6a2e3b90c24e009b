#include "editing/edit_privacy.h"

#include "record/kind_change.h"
#include "select/hiding.h"

#include <QSet>

#include <algorithm>

namespace cursus {
namespace {

/// Where a change of kind has put the value that `key` held: a field's key, or a label.
QString successorOf(const QString &key, const Entry &before, const Entry &after)
{
    const Field *field = before.kind->field(key);
    if (!field || !before.fields.contains(key) || after.fields.contains(key))
        return key;
    if (const Field *makers = makersFieldOf(*after.kind);
        makers && field == makersFieldOf(*before.kind))
        return makers->key;
    const auto naming =
        std::ranges::find(after.kind->identity, before.fields.text(key),
                          [&](const QString &candidate) { return after.fields.text(candidate); });
    return naming == after.kind->identity.end() ? field->label.english() : *naming;
}

} // namespace

bool isTextLeftOut(const OpenProfile &open)
{
    bool isLeftOut = false;
    forEachSection(open.sections(), [&](const FilledSection &filled) {
        const SectionId &here = open.place().section;
        const bool holdsPlace = filled.section.id == here || findSection(filled.subsections, here);
        isLeftOut = isLeftOut || (holdsPlace && filled.section.hiddenFields.contains(key::text));
    });
    return isLeftOut;
}

QList<VariantId> homeOfNewText(const OpenProfile &open, const Entry &entry)
{
    const bool isRemark = entry.kind == &publicationKind() || isTextLeftOut(open);
    if (open.variant().complete || !isRemark || !entry.onlyIn.isEmpty())
        return {};
    return {open.variant().id};
}

void showNewText(const OpenProfile &open, Profile &after, const Entry &old, const Entry &entry)
{
    const auto &before = old.fields[key::text];
    for (const Block &block : entry.fields[key::text]) {
        if (block.onlyIn == QList{open.variant().id}
            && !std::ranges::contains(before, block.id, &Block::id) && isTextLeftOut(open))
            after.variant(open.variant().id)->shownBullets.append(block.id);
    }
}

QList<VariantId> homeOf(const Kind &kind, const Variant &variant)
{
    return &kind == &customKind() && !variant.complete ? QList{variant.id} : QList<VariantId>();
}

void hideLikeOriginal(Profile &profile, const Entry &original, const Entry &copy,
                      const VariantId &present)
{
    const LongText was = blocksOf(original);
    const LongText now = blocksOf(copy);
    for (Variant &variant : profile.variants) {
        if (variant.id != present && variant.hiddenEntries.contains(original.id))
            variant.hiddenEntries.append(copy.id);
        for (qsizetype i = 0; i < was.size(); ++i) {
            if (variant.hiddenBullets.contains(was[i].id))
                variant.hiddenBullets.append(now[i].id);
        }
    }
}

void hideLikeWhole(const OpenProfile &open, Profile &after, const EntryId &whole,
                   const QList<EntryId> &parts)
{
    const Profile &before = open.profile();
    QList<Variant> variants = after.variants;
    for (Variant &variant : variants) {
        const Hiding own = hidingOf(before, *before.variant(variant.id), open.today());
        Hiding ofParts;
        if (own.unticked.contains(whole))
            ofParts.unticked = parts;
        if (own.concealed.contains(whole))
            ofParts.concealed = parts;
        for (const EntryId &part : parts)
            ofParts.fields.insert(part, own.fields.value(whole));
        enforce(ofParts, after, variant, open.today());
    }
    after.variants = variants;
}

void keepHidden(const OpenProfile &open, Profile &after, const QList<EntryId> &ids, bool isPlaced)
{
    const auto was = entriesById(open.profile().entries);
    const auto now = entriesById(after.entries);
    const Profile &before = open.profile();
    const Hiding ofFull = hidingOf(before, before.fullVariant(), open.today());
    const QSet<EntryId> concealedInFull(ofFull.concealed.begin(), ofFull.concealed.end());
    QList<Variant> variants = after.variants;
    for (Variant &variant : variants) {
        const Variant &old = *before.variant(variant.id);
        const Hiding own = hidingOf(before, old, open.today());
        const auto placed = entriesById(entriesIn(fillSections(before, old, open.today())));
        const bool isChosen = isPlaced && variant.id == open.variant().id;
        Hiding moved;
        const QSet<EntryId> concealedHere(own.concealed.begin(), own.concealed.end());
        for (const EntryId &id : ids) {
            // A CV that had no section for the entry has had no occasion to hide it.
            const bool hadSection = placed.contains(id);
            const Hiding &all = hadSection ? own : ofFull;
            const QSet<EntryId> &concealed = hadSection ? concealedHere : concealedInFull;
            if (concealed.contains(id) && !isChosen)
                moved.concealed.append(id);
            for (const QString &key : all.fields.value(id)) {
                if (!isChosen || was.value(id)->kind != now.value(id)->kind)
                    moved.fields[id].append(successorOf(key, *was.value(id), *now.value(id)));
            }
        }
        enforce(moved, after, variant, open.today());
    }
    after.variants = variants;
}

} // namespace cursus
