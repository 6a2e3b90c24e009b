#include "select/students.h"

#include "base/plain_text.h"

#include <algorithm>

namespace cursus {

namespace {

void gatherAdvisees(const QList<FilledSection> &sections, bool isHiddenAbove,
                    QSet<EntryId> &concealed, QSet<EntryId> &shown)
{
    for (const FilledSection &filled : sections) {
        const bool isHidden = isHiddenAbove || filled.section.hidden;
        QSet<EntryId> &ids = isHidden ? concealed : shown;
        for (const EntryPtr &entry : filled.entries) {
            if (entry->kind->id == KindId::Advising)
                ids.insert(entry->id);
        }
        gatherAdvisees(filled.subsections, isHidden, concealed, shown);
    }
}

} // namespace

Students::Students(const Profile &profile, const Variant &variant,
                   const QList<FilledSection> &sections)
{
    QSet<EntryId> concealed;
    QSet<EntryId> shown;
    gatherAdvisees(sections, false, concealed, shown);
    concealed -= shown;
    for (const EntryPtr &entry : profile.entries) {
        if (entry->kind->id != KindId::Advising)
            continue;
        const bool isHidden = variant.hiddenEntries.contains(entry->id)
                              || concealed.contains(entry->id) || !entry->existsIn(variant.id);
        if (!isHidden && !matchForm(entry->fields.text(key::level)).contains("postdo"))
            add({entry->fields[key::person]}, entry->dates());
    }
    for (const EntryPtr &colleague : profile.colleagues) {
        const Fields &fields = colleague->fields;
        add(Names{fields[key::name]} + fields[key::spellings], fields[key::student]);
    }
}

void Students::add(const Names &spellings, const Dates &dates)
{
    for (const PersonName &name : spellings) {
        const NameSpelling spelling(name);
        for (const DateRange &range : dates) {
            if (const auto period = periodOf({range}))
                m_byFamily[spelling.key()].append(
                    {spelling, period->first.year(), period->last.year()});
        }
    }
}

bool Students::includes(const PersonName &name, int year) const
{
    if (m_byFamily.isEmpty())
        return false;
    const NameSpelling spelling(name);
    return std::ranges::any_of(m_byFamily.value(spelling.key()), [&](const Studies &studies) {
        return studies.from <= year && year <= studies.to
               && studies.name.likenessTo(spelling) != NameSpelling::Likeness::None;
    });
}

} // namespace cursus
