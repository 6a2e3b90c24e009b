#include "editing/section_edits.h"

#include "base/plain_text.h"
#include "base/tr.h"
#include "editing/variant_draft.h"
#include "merge/refusals.h"
#include "record/documents.h"

#include <algorithm>

namespace cursus {
namespace {

Place settingsOf(const SectionId &id)
{
    return {.section = id, .view = Place::View::SectionSettings};
}

/// A title prints, so it starts in the CV's language and not in the window's.
Vocabulary wordsOf(const OpenProfile &open)
{
    return Vocabulary(open.variant().language);
}

QStringList categoriesInUse(const OpenProfile &open)
{
    QStringList categories;
    for (const FilledSection &filled : open.sections())
        categories += filled.section.rule.categories;
    for (const EntryPtr &entry : open.profile().entries) {
        if (entry->kind == &customKind())
            categories.append(entry->fields.text(key::category));
    }
    return categories;
}

void renameCategory(QList<Section> &sections, const QString &from, const QString &to)
{
    for (Section &section : sections) {
        if (section.rule.kinds == QStringList{customKind().key})
            std::ranges::replace(section.rule.categories, from.toCaseFolded(), to,
                                 [](const QString &category) { return category.toCaseFolded(); });
        renameCategory(section.subsections, from, to);
    }
}

/// The draft without the section, and the entries that only an automatic section would then show.
std::pair<Profile, QSet<EntryId>> withoutSection(const OpenProfile &open, const SectionId &id)
{
    VariantDraft draft(open);
    if (QList<Section> *siblings = findSiblings(draft.variant().sections, id))
        siblings->removeIf([&](const Section &section) { return section.id == id; });
    QSet<EntryId> orphans;
    if (draft.variant().complete) {
        Variant strict = draft.variant();
        strict.complete = false;
        const QList<EntryId> all = idsOf(entriesIn(open.sections()));
        const QList<EntryId> shown =
            idsOf(entriesIn(fillSections(draft.profile, strict, open.today())));
        orphans = QSet<EntryId>(all.begin(), all.end()) - QSet<EntryId>(shown.begin(), shown.end());
    }
    return {draft.profile, orphans};
}

/// Full gains a second section of a kind for what a rule leaves out of the first. It goes again
/// when a change to `changed` leaves it empty, unless the user has made something of it.
void removeEmptiedOverflow(const OpenProfile &open, VariantDraft &draft, const SectionId &changed)
{
    const FilledSection *before = findSection(open.sections(), changed);
    const Section &after = *draft.section(changed);
    if (before->section.rule == after.rule && before->section.picked == after.picked)
        return;
    const QStringList kinds = after.rule.kinds;
    const QList<FilledSection> filled = fillSections(draft.profile, draft.variant(), open.today());
    draft.variant().sections.removeIf([&](const Section &section) {
        const Kind *kind = findKind(section.rule.kinds.value(0));
        Section plain = kind ? sectionFor(*kind) : Section();
        plain.id = section.id;
        return section.id != changed && section == plain && kind && kinds.contains(kind->key)
               && findSection(filled, section.id)->entries.isEmpty();
    });
}

} // namespace

QString titleOf(const Section &section, const Vocabulary &words)
{
    return isBlank(section.title) ? words.sectionTitle(section.rule.kinds.value(0)) : section.title;
}

void addSection(OpenProfile &open, const Kind &kind)
{
    VariantDraft draft(open);
    QList<Section> &sections = draft.variant().sections;
    Section section = sectionFor(kind);
    section.id = SectionId::random();
    const auto hasKind = [&](const Section &other) { return other.rule.kinds.contains(kind.key); };
    const bool isFirstOfKind = &kind != &customKind() && std::ranges::none_of(sections, hasKind);
    if (&kind == &customKind()) {
        section.title = uniqueName(wordsOf(open).word("new-section"), categoriesInUse(open));
        section.rule.categories = {section.title};
    } else if (!isFirstOfKind) {
        section.title = wordsOf(open).word("more").arg(wordsOf(open).sectionTitle(kind.key));
        section.picked.emplace();
    }
    // A section of the user's own comes last, though before the referees.
    const auto isReferees = [](const Section &other) {
        return other.rule.kinds.contains(kindOf(KindId::Reference).key);
    };
    if (&kind == &customKind())
        sections.insert(std::ranges::find_if(sections, isReferees), section);
    else
        sections.insert(usualPlace(sections, kind.key), section);
    open.apply({Tr::tr("Add Section"), draft.profile,
                isFirstOfKind ? Place{section.id} : settingsOf(section.id)});
}

void addSubsection(OpenProfile &open, const SectionId &parent)
{
    VariantDraft draft(open);
    Section *above = draft.section(parent);
    if (!above)
        return;
    // It starts empty, so that it takes nothing from the section above until it is told what.
    Section section{.id = SectionId::random(),
                    .title = wordsOf(open).word("new-subsection"),
                    .rule = {.kinds = above->rule.kinds},
                    .picked = QList<EntryId>(),
                    .order = above->order,
                    .numbering = above->numbering};
    if (open.variant().isProse() && isHeading(*above))
        section.picked.reset();
    above->subsections.append(section);
    open.apply({Tr::tr("Add Subsection"), draft.profile, settingsOf(section.id)});
}

void addHeading(OpenProfile &open)
{
    VariantDraft draft(open);
    const Section heading{.id = SectionId::random(), .title = wordsOf(open).word("new-heading")};
    QList<Section> &sections = draft.variant().sections;
    sections.insert(std::ranges::find(sections, open.place().section, &Section::id), heading);
    open.apply({Tr::tr("Add Heading"), draft.profile, settingsOf(heading.id)});
}

void nestSection(OpenProfile &open, const SectionId &id, const SectionId &parent)
{
    VariantDraft draft(open);
    QList<Section> *siblings = findSiblings(draft.variant().sections, id);
    if (!siblings || id == parent || findSection(draft.section(id)->subsections, parent))
        return;
    const Section moved =
        siblings->takeAt(std::ranges::find(*siblings, id, &Section::id) - siblings->begin());
    QList<Section> &top = draft.variant().sections;
    if (Section *above = draft.section(parent)) {
        above->subsections.append(moved);
    } else {
        const auto holder = std::ranges::find_if(open.sections(), [&](const FilledSection &filled) {
            return findSection(filled.subsections, id) != nullptr;
        });
        top.insert(std::min(holder - open.sections().begin() + 1, top.size()), moved);
    }
    open.apply({Tr::tr("Move Section"), draft.profile, {id}});
}

qsizetype entriesLostWith(const OpenProfile &open, const SectionId &id)
{
    return withoutSection(open, id).second.size();
}

void removeSection(OpenProfile &open, const SectionId &id)
{
    auto [after, orphans] = withoutSection(open, id);
    deleteEntries(after, {orphans.begin(), orphans.end()}, open.now());
    dropUnusedAssets(after, assetsOf(open.variant()));
    open.apply({Tr::tr("Remove Section"), after, {}});
}

void renameSection(OpenProfile &open, const SectionId &id, const QString &title)
{
    VariantDraft draft(open);
    Section *section = draft.section(id);
    if (!section || section->title == title)
        return;
    section->title = title;

    const Rule rule = section->rule;
    const QString category = title.trimmed();
    if (rule.kinds == QStringList{customKind().key} && rule.categories.size() == 1
        && !category.isEmpty() && !categoriesInUse(open).contains(category, Qt::CaseInsensitive)) {
        for (Variant &variant : draft.profile.variants)
            renameCategory(variant.sections, rule.categories.first(), category);
        for (const EntryPtr &old : open.profile().entries) {
            if (old->kind == &customKind()
                && rule.categories.contains(old->fields.text(key::category).trimmed(),
                                            Qt::CaseInsensitive)) {
                Entry entry = *old;
                entry.fields.set(key::category, category);
                draft.put(entry);
            }
        }
    }
    open.apply({Tr::tr("Rename Section"), draft.profile, settingsOf(id), id.toString()});
}

void changeSection(OpenProfile &open, const SectionId &id, const QString &stepName,
                   const std::function<void(Section &)> &change, const QString &setting)
{
    VariantDraft draft(open);
    if (Section *section = draft.section(id)) {
        change(*section);
        if (open.variant().complete)
            removeEmptiedOverflow(open, draft, id);
        dropUnusedAssets(draft.profile, assetsOf(open.variant()));
        open.apply({stepName, draft.profile, settingsOf(id), id.toString() + stepName + setting});
    }
}

void setSectionHidden(OpenProfile &open, const SectionId &id, bool isHidden)
{
    VariantDraft draft(open);
    if (Section *section = draft.section(id)) {
        section->hidden = isHidden;
        open.apply({isHidden ? Tr::tr("Hide Section") : Tr::tr("Show Section"), draft.profile,
                    open.place()});
    }
}

void moveSection(OpenProfile &open, const SectionId &id, qsizetype row)
{
    VariantDraft draft(open);
    QList<Section> *siblings = findSiblings(draft.variant().sections, id);
    if (!siblings)
        return;
    const qsizetype from = std::ranges::find(*siblings, id, &Section::id) - siblings->begin();
    const qsizetype to = std::clamp<qsizetype>(row > from ? row - 1 : row, 0, siblings->size() - 1);
    if (from == to)
        return;
    siblings->move(from, to);
    open.apply({Tr::tr("Move Section"), draft.profile,
                open.place().section == id ? open.place() : Place{id}});
}

} // namespace cursus
