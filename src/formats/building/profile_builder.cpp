#include "formats/building/profile_builder.h"

#include "select/entry_order.h"
#include "select/vocabulary.h"

namespace cursus {

void ProfileBuilder::startSection(const QString &title, bool isHidden)
{
    constexpr qsizetype mostSections = 500;
    const auto known = std::ranges::find_if(m_groups, [&](const Group &group) {
        return group.title.compare(title, Qt::CaseInsensitive) == 0 && group.isHidden == isHidden;
    });
    m_current = title.isEmpty() || (known == m_groups.end() && m_groups.size() >= mostSections)
                    ? -1
                    : known - m_groups.begin();
    if (m_current == m_groups.size())
        m_groups.append({title, isHidden});
}

void ProfileBuilder::add(const Entry &entry, bool isHidden)
{
    if (entry.fields.values().isEmpty())
        return;
    if (m_current >= 0) {
        Group &group = m_groups[m_current];
        group.entries.append(m_entries.size());
        if (!group.kinds.contains(entry.kind->key))
            group.kinds.append(entry.kind->key);
        // Unticked too, so that they stay out of sight in a profile that has its own sections.
        isHidden = isHidden || group.isHidden;
    }
    if (isHidden)
        m_hidden.append(m_entries.size());
    m_entries.append(entry);
}

Profile ProfileBuilder::finish(Profile start) const
{
    Profile profile = std::move(start);
    Variant full = profile.variants.value(0, profile.fullVariant());
    const Vocabulary words(full.language);
    QHash<QString, int> sectionsOfKind{{customKind().key, 1}};
    for (const Group &group : m_groups) {
        for (const QString &kind : group.kinds)
            ++sectionsOfKind[kind];
    }

    QList<Entry> entries = m_entries;
    for (const Group &group : m_groups) {
        if (group.entries.isEmpty())
            continue;
        Section section = sectionFor(*findKind(group.kinds.first()));
        section.title =
            group.title == words.sectionTitle(group.kinds.first()) ? QString() : group.title;
        section.rule.kinds = group.kinds;
        // Sections that share a kind tell their entries apart by category.
        const bool isShared = std::ranges::any_of(
            group.kinds, [&](const QString &kind) { return sectionsOfKind.value(kind) > 1; });
        if (isShared)
            section.rule.categories = {group.title};
        QList<EntryPtr> inOrder;
        for (const qsizetype index : group.entries) {
            if (isShared) {
                if (const QString own = entries[index].fields.text(key::category); !own.isEmpty())
                    entries[index].origin.kept.insert("subheading", own);
                entries[index].fields.set(key::category, group.title);
                entries[index].origin.imported.set(key::category, group.title);
            }
            inOrder.append(share(entries[index]));
        }
        if (!isShared && std::ranges::any_of(inOrder, [](const EntryPtr &entry) {
                return entry->fields.contains(key::category);
            }))
            section.grouping = Section::Grouping::Category;
        QList<EntryPtr> byDate = inOrder;
        sortEntries(byDate, section);
        section.order = byDate == inOrder ? Section::Order::Newest : Section::Order::Entered;
        full.sections.append(section);
    }

    for (const Entry &entry : std::as_const(entries))
        profile.entries.append(share(entry));
    profile.variants = {full};
    completeProfile(profile);
    for (const qsizetype index : m_hidden)
        profile.variants.first().hiddenEntries.append(profile.entries.at(index)->id);
    return profile;
}

} // namespace cursus
