#include "formats/building/profile_builder.h"

#include "select/entry_order.h"
#include "select/vocabulary.h"

namespace cursus {
namespace {

/// "Talks: Invited", or whichever of the two there is.
QString categoryFor(const QString &heading, const QString &subheading)
{
    const bool hasBoth = !heading.isEmpty() && !subheading.isEmpty();
    return hasBoth ? QString(heading + ": " + subheading) : QString(heading + subheading);
}

/// The entries that have no subheading stay in the section itself, and so print first. With a
/// `heading`, the section takes only the categories that are named after it.
void addSubsections(Section &section, const QStringList &subheadings, const QString &heading)
{
    if (!heading.isEmpty())
        section.rule.categories = {heading};
    for (const QString &subheading : subheadings) {
        Section subsection{
            .title = subheading, .order = section.order, .numbering = section.numbering};
        subsection.rule.kinds = section.rule.kinds;
        subsection.rule.categories = {categoryFor(heading, subheading)};
        if (!heading.isEmpty())
            section.rule.categories += subsection.rule.categories;
        section.subsections.append(subsection);
    }
}

} // namespace

void ProfileBuilder::startSection(const QString &title, bool isHidden)
{
    constexpr qsizetype mostSections = 500;
    const auto known = std::ranges::find_if(m_groups, [&](const Group &group) {
        return group.title.compare(title, Qt::CaseInsensitive) == 0 && group.isHidden == isHidden;
    });
    const bool isNew = known == m_groups.end();
    if (title.isEmpty() || (isNew && m_groups.size() >= mostSections)) {
        m_current = -1;
        return;
    }
    m_current = known - m_groups.begin();
    if (isNew)
        m_groups.append({title, isHidden});
}

void ProfileBuilder::add(const Entry &entry, bool isHidden)
{
    if (entry.fields.isEmpty())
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
        QList<EntryPtr> inOrder;
        QStringList subheadings;
        for (const qsizetype index : group.entries) {
            inOrder.append(share(entries[index]));
            subheadings.append(entries[index].fields.text(key::category));
        }
        QList<EntryPtr> byDate = inOrder;
        sortEntries(byDate, section);
        section.order = byDate == inOrder ? Section::Order::Newest : Section::Order::Entered;

        subheadings.removeDuplicates();
        const bool isAllGrouped = subheadings.removeAll(QString()) == 0;
        // Sections that share a kind tell their entries apart by category.
        const bool isShared = std::ranges::any_of(
            group.kinds, [&](const QString &kind) { return sectionsOfKind.value(kind) > 1; });
        if (isShared) {
            for (const qsizetype index : group.entries) {
                Entry &entry = entries[index];
                const QString category = categoryFor(group.title, entry.fields.text(key::category));
                entry.fields.set(key::category, category);
                entry.origin.imported.set(key::category, category);
            }
            addSubsections(section, subheadings, group.title);
        } else if (isAllGrouped) {
            section.grouping = Section::Grouping::Category;
        } else {
            addSubsections(section, subheadings, {});
        }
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
