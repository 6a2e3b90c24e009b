#pragma once

#include "editing/open_profile.h"

namespace cursus {

/// A copy of the open profile to make an edit in. The sections that Full has gained by itself are
/// written into it, so that they can be changed, and stay when their last entry goes.
class VariantDraft
{
public:
    explicit VariantDraft(const OpenProfile &open);

    Variant &variant();
    /// Null if there is no such section.
    Section *section(const SectionId &id);

    /// Adds the entry, or replaces the one with its id, as edited now.
    void put(Entry entry);

    Profile profile;

private:
    VariantId m_variant;
    QDateTime m_now;
    /// Filled by put(), so no entry may leave `profile` between two of its calls.
    QHash<EntryId, qsizetype> m_indexes;
};

} // namespace cursus
