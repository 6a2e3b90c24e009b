#include "select/owner_names.h"

#include <algorithm>

namespace cursus {

OwnerNames::OwnerNames(const Entry &person)
{
    const Names names = Names{person.fields[key::name]} + person.fields[key::otherNames];
    for (const PersonName &name : names) {
        for (const PersonName &written : spellingsOf(name)) {
            if (const NameSpelling spelling(written); !spelling.key().isEmpty())
                m_spellings.append(spelling);
        }
    }
}

qsizetype OwnerNames::indexIn(const Names &names) const
{
    qsizetype index = -1;
    auto best = NameSpelling::Likeness::None;
    for (qsizetype i = 0; i < names.size(); ++i) {
        if (names[i].owner == true)
            return i;
        if (names[i].owner == false || m_spellings.isEmpty()
            || best == NameSpelling::Likeness::Full)
            continue;
        if (!std::ranges::contains(m_spellings, NameSpelling::keyOf(names[i]), &NameSpelling::key))
            continue;
        const NameSpelling candidate(names[i]);
        for (const NameSpelling &own : m_spellings) {
            if (const auto likeness = own.likenessTo(candidate); likeness > best) {
                best = likeness;
                index = i;
            }
        }
    }
    return index;
}

bool OwnerNames::isFirstAmong(const Names &authors) const
{
    const qsizetype index = indexIn(authors);
    return index == 0
           || (index > 0
               && std::ranges::all_of(authors.first(index + 1), &PersonName::equalContribution));
}

} // namespace cursus
