#include "select/filled_section.h"

#include "select/entry_order.h"
#include "select/recurrence.h"
#include "select/rule_matching.h"

#include <QSet>

#include <algorithm>

namespace cursus {
namespace {

/// The entries that the sections and their subsections pick or add by hand.
QSet<EntryId> namedIn(const QList<Section> &sections)
{
    QSet<EntryId> ids;
    forEachSection(sections, [&](const Section &section) {
        for (const EntryId &id : section.picked.value_or(section.added))
            ids.insert(id);
    });
    return ids;
}

/// Fills sections one at a time, each with the entries that no earlier one has taken.
class SectionAssigner
{
public:
    SectionAssigner(const Profile &profile, const Variant &variant, QDate today)
        : m_owner(*profile.person)
        , m_hidden(variant.hiddenEntries.begin(), variant.hiddenEntries.end())
        , m_today(today)
    {
        reservePicked(variant.sections);
    }

    FilledSection fill(const Section &section, const QList<EntryPtr> &pool,
                       QSet<const Entry *> &taken) const;

private:
    QList<EntryPtr> candidates(const Section &section, const QList<EntryPtr> &pool) const;
    void keepFirst(QList<EntryPtr> &entries, const Section &section) const;
    void reservePicked(const QList<Section> &sections);

    OwnerNames m_owner;
    QSet<EntryId> m_hidden;
    QDate m_today;
    /// Picked or added by hand for one section, so no rule takes them, not even an earlier one.
    QSet<EntryId> m_reserved;
};

void SectionAssigner::reservePicked(const QList<Section> &sections)
{
    for (const Section &section : sections) {
        if (section.repeats)
            continue;
        for (const EntryId &id : section.picked.value_or(section.added))
            m_reserved.insert(id);
        reservePicked(section.subsections);
    }
}

QList<EntryPtr> SectionAssigner::candidates(const Section &section,
                                            const QList<EntryPtr> &pool) const
{
    // What a subsection names reaches it whatever the rules above it say.
    const QSet<EntryId> named = namedIn({section});
    QList<EntryPtr> result;
    for (const EntryPtr &entry : pool) {
        if (named.contains(entry->id)
            || (!section.picked && !firstMiss(*entry, section.rule, m_owner, m_today)))
            result.append(entry);
    }
    return result;
}

/// Starred entries get the places first. An entry that is hidden, was added by hand, or joins
/// another's line does not use one up.
void SectionAssigner::keepFirst(QList<EntryPtr> &entries, const Section &section) const
{
    const QSet<EntryId> added(section.added.begin(), section.added.end());
    int room = section.rule.first.value_or(0);
    QSet<QString> lines;
    QList<EntryPtr> byClaim = entries;
    std::ranges::stable_partition(
        byClaim, [](const EntryPtr &entry) { return entry->fields[key::starred]; });
    QSet<const Entry *> kept;
    for (const EntryPtr &entry : std::as_const(byClaim)) {
        const QString line = section.mergeRepeats ? repeatKey(*entry) : QString();
        const bool isExtra = added.contains(entry->id) || lines.contains(line);
        if (room <= 0 && !isExtra)
            continue;
        kept.insert(entry.get());
        if (isExtra || m_hidden.contains(entry->id))
            continue;
        --room;
        if (!line.isEmpty())
            lines.insert(line);
    }
    entries.removeIf([&](const EntryPtr &entry) { return !kept.contains(entry.get()); });
}

FilledSection SectionAssigner::fill(const Section &section, const QList<EntryPtr> &pool,
                                    QSet<const Entry *> &taken) const
{
    QSet<const Entry *> takenHereOnly;
    QSet<const Entry *> &claims = section.repeats ? takenHereOnly : taken;

    FilledSection filled{section, candidates(section, pool)};
    for (const Section &subsection : section.subsections)
        filled.subsections.append(fill(subsection, filled.entries, claims));

    const bool yields = !section.picked && !section.repeats;
    const QSet<EntryId> added(section.added.begin(), section.added.end());
    filled.entries.removeIf([&](const EntryPtr &entry) {
        return isHeading(section) || claims.contains(entry.get())
               || (yields && m_reserved.contains(entry->id) && !added.contains(entry->id));
    });
    sortEntries(filled.entries, section);
    if (section.rule.first)
        keepFirst(filled.entries, section);
    for (const EntryPtr &entry : std::as_const(filled.entries))
        claims.insert(entry.get());
    return filled;
}

qsizetype rankOf(const QString &kind)
{
    return std::ranges::find(entryKinds(), kind, &Kind::key) - entryKinds().begin();
}

bool takes(const Section &section, const QString &kind)
{
    return section.rule.kinds.contains(kind)
           || std::ranges::any_of(section.subsections,
                                  [&](const Section &inner) { return takes(inner, kind); });
}

/// One section for each kind, and for each category of custom entries.
QList<FilledSection> sectionsForRest(const QList<EntryPtr> &rest, const Variant &variant)
{
    QList<FilledSection> sections;
    QHash<std::pair<const Kind *, QString>, qsizetype> indexes;
    for (const EntryPtr &entry : rest) {
        const bool isCustom = entry->kind == &customKind();
        const QString category = isCustom ? entry->fields.text(key::category).trimmed() : QString();
        const std::pair key(entry->kind, category.toCaseFolded());
        if (!indexes.contains(key)) {
            Section section = sectionFor(*entry->kind);
            section.id = SectionId::derived({variant.id.toString(), entry->kind->key, key.second});
            while (findSection(variant.sections, section.id))
                section.id = SectionId::derived({section.id.toString()});
            section.title = category;
            if (isCustom)
                section.rule.categories = {category};
            indexes.insert(key, sections.size());
            sections.append({section});
        }
        sections[indexes.value(key)].entries.append(entry);
    }
    std::ranges::stable_sort(sections, {}, [](const FilledSection &filled) {
        return rankOf(filled.section.rule.kinds.first());
    });
    return sections;
}

} // namespace

QList<FilledSection> fillSections(const Profile &profile, const Variant &variant, QDate today)
{
    const SectionAssigner assigner(profile, variant, today);
    QList<EntryPtr> pool = profile.entries;
    pool.removeIf([&](const EntryPtr &entry) { return !entry->existsIn(variant.id); });
    QSet<const Entry *> taken;
    QList<FilledSection> sections;
    for (const Section &section : variant.sections)
        sections.append(assigner.fill(section, pool, taken));
    if (!variant.complete)
        return sections;

    QList<EntryPtr> rest = pool;
    rest.removeIf([&](const EntryPtr &entry) { return taken.contains(entry.get()); });
    QList<Section> outline = variant.sections;
    for (FilledSection &added : sectionsForRest(rest, variant)) {
        sortEntries(added.entries, added.section);
        const qsizetype place = usualPlace(outline, added.section.rule.kinds.first());
        outline.insert(place, added.section);
        sections.insert(place, added);
    }
    return sections;
}

bool isHeading(const Section &section)
{
    return !section.picked
           && (section.rule == Rule()
               || (section.rule.kinds.isEmpty() && !section.subsections.isEmpty()));
}

QList<Section> sectionsOf(const QList<FilledSection> &sections)
{
    QList<Section> plain;
    for (const FilledSection &filled : sections)
        plain.append(filled.section);
    return plain;
}

QList<EntryPtr> entriesIn(const QList<FilledSection> &sections)
{
    QList<EntryPtr> entries;
    QSet<EntryId> seen;
    forEachSection(sections, [&](const FilledSection &filled) {
        for (const EntryPtr &entry : filled.entries) {
            if (!seen.contains(entry->id))
                entries.append(entry);
            seen.insert(entry->id);
        }
    });
    return entries;
}

qsizetype usualPlace(const QList<Section> &sections, const QString &kind)
{
    for (qsizetype rank = rankOf(kind); rank >= 0; --rank) {
        for (qsizetype i = sections.size(); i > 0; --i) {
            if (takes(sections[i - 1], entryKinds()[rank].key))
                return i;
        }
    }
    return 0;
}

const FilledSection *findSection(const QList<FilledSection> &sections, const SectionId &id)
{
    for (const FilledSection &filled : sections) {
        if (filled.section.id == id)
            return &filled;
        if (const FilledSection *inner = findSection(filled.subsections, id))
            return inner;
    }
    return nullptr;
}

} // namespace cursus
