#include "select/left_out.h"

#include <QSet>

namespace cursus {

namespace {

using enum LeftOut::Reason;

/// Which entries stand in a section that shows, and which in one that is hidden.
struct Placement
{
    QSet<const Entry *> shown;
    /// By the outermost hidden section around them.
    QHash<const Entry *, SectionId> inHiddenSection;

    void add(const QList<FilledSection> &sections, const SectionId &hiddenAbove)
    {
        for (const FilledSection &filled : sections) {
            const SectionId hidden =
                hiddenAbove.isNull() && filled.section.hidden ? filled.section.id : hiddenAbove;
            for (const EntryPtr &entry : filled.entries) {
                if (hidden.isNull())
                    shown.insert(entry.get());
                else
                    inHiddenSection.insert(entry.get(), hidden);
            }
            add(filled.subsections, hidden);
        }
    }
};

LeftOut::Reason reasonIn(const Section &section, std::optional<Miss> miss)
{
    if (section.picked)
        return NotPicked;
    return miss ? FailsRule : PastLimit;
}

/// Replaces `nearest` by any section that the entry gets further with.
void findNearest(LeftOut &nearest, const QList<FilledSection> &sections, const OwnerNames &owner,
                 QDate today)
{
    for (const FilledSection &filled : sections) {
        const Section &section = filled.section;
        const std::optional<Miss> miss = firstMiss(*nearest.entry, section.rule, owner, today);
        if (miss == Miss::Kind || section.hidden)
            continue;
        if (!miss)
            findNearest(nearest, filled.subsections, owner, today);
        const LeftOut here{nearest.entry, reasonIn(section, miss), section.id,
                           miss.value_or(Miss::Kind)};
        // A custom section is about its category, as another is about its kind.
        const bool isUnrelated =
            isHeading(section) || (miss == Miss::Category && nearest.entry->kind == &customKind());
        if (!isUnrelated
            && std::pair(here.reason, here.miss) > std::pair(nearest.reason, nearest.miss))
            nearest = here;
    }
}

} // namespace

QList<LeftOut> findLeftOut(const Profile &profile, const Variant &variant,
                           const QList<FilledSection> &sections, QDate today)
{
    Placement placement;
    placement.add(sections, {});
    const QSet<EntryId> unticked(variant.hiddenEntries.begin(), variant.hiddenEntries.end());
    const OwnerNames owner(*profile.person);

    QList<LeftOut> all;
    for (const EntryPtr &entry : profile.entries) {
        if (!entry->existsIn(variant.id)) {
            all.append({entry, NotShared});
        } else if (placement.shown.contains(entry.get())) {
            if (unticked.contains(entry->id))
                all.append({entry, Unticked});
        } else if (const SectionId hidden = placement.inHiddenSection.value(entry.get());
                   !hidden.isNull()) {
            all.append({entry, SectionHidden, hidden});
        } else {
            all.append({entry});
            findNearest(all.last(), sections, owner, today);
        }
    }
    return all;
}

} // namespace cursus
