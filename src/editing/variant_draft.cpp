#include "editing/variant_draft.h"

#include "merge/refusals.h"

#include <algorithm>

namespace cursus {

VariantDraft::VariantDraft(const OpenProfile &open)
    : profile(open.profile())
    , m_variant(open.variant().id)
    , m_now(open.now())
{
    variant().sections = sectionsOf(open.sections());
}

Variant &VariantDraft::variant()
{
    return *profile.variant(m_variant);
}

Section *VariantDraft::section(const SectionId &id)
{
    QList<Section> *siblings = findSiblings(variant().sections, id);
    return siblings ? &*std::ranges::find(*siblings, id, &Section::id) : nullptr;
}

void VariantDraft::put(Entry entry)
{
    for (qsizetype i = m_indexes.size(); i < profile.entries.size(); ++i)
        m_indexes.insert(profile.entries.at(i)->id, i);
    entry.edited = m_now;
    if (profile.deletions.contains(entry.id)) {
        for (const EntryId &id : refusalsOf(entry))
            profile.deletions.remove(id);
    }
    if (entry.id == Profile::personId())
        profile.person = share(entry);
    else if (m_indexes.contains(entry.id))
        profile.entries[m_indexes.value(entry.id)] = share(entry);
    else
        profile.entries.append(share(entry));
}

} // namespace cursus
