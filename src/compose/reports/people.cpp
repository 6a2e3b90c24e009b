#include "compose/reports/people.h"

#include "base/plain_text.h"
#include "record/values/typed_names.h"

#include <QSet>

#include <ranges>

namespace cursus {

namespace {

/// Higher for the fuller spelling. Given names that are written out count most, so that "Ila" is
/// fuller than "I. K.". Then the number of their letters counts, and last that of the accents.
qsizetype fullnessOf(const PersonName &name)
{
    const qsizetype lowerCase =
        std::ranges::count_if(name.given, [](QChar c) { return c.isLower(); });
    const qsizetype accents =
        std::ranges::count_if(name.toString(), [](QChar c) { return c.unicode() > 127; });
    return (lowerCase > 0 ? 1000 : 0) + (10 * matchForm(name.given).size()) + accents;
}

/// How well a spelling fits all of a person's known ones: 0 if it contradicts any, and highest if
/// it is one of them.
int fitOf(const NameSpelling &spelling, const QList<NameSpelling> &known)
{
    if (known.contains(spelling))
        return int(NameSpelling::Likeness::Full) + 1;
    const auto likeness = [&](const NameSpelling &other) {
        return int(spelling.likenessTo(other));
    };
    const auto [worst, best] = std::ranges::minmax(known | std::views::transform(likeness));
    return worst > 0 ? best : 0;
}

PersonName unmarked(const PersonName &name)
{
    return name.literal.isEmpty() ? PersonName{name.given, name.particle, name.family, name.suffix}
                                  : parseName(name.literal);
}

} // namespace

People::People(const QList<EntryPtr> &notes, const QList<Names> &lists)
{
    Names names;
    for (qsizetype i = 0; i < lists.size(); ++i) {
        names += lists[i];
        for (const PersonName &name : lists[i])
            m_listsOfText[name.toString()].insert(i);
    }
    for (const EntryPtr &note : notes) {
        m_people.append({.note = note});
        for (const PersonName &name : Names{note->fields[key::name]} + note->fields[key::spellings])
            add(name, m_people.size() - 1);
    }

    QSet<QString> seen;
    QList<std::pair<qsizetype, PersonName>> distinct;
    for (const PersonName &name : std::as_const(names)) {
        if (const QString text = name.toString();
            !seen.contains(text) && !m_byText.contains(text)) {
            seen.insert(text);
            distinct.append({fullnessOf(unmarked(name)), name});
        }
    }
    // The fullest names come first, so that a name in initials finds its person already there.
    std::ranges::stable_sort(distinct, std::greater(), &std::pair<qsizetype, PersonName>::first);
    for (const auto &[fullness, name] : std::as_const(distinct)) {
        const QList<qsizetype> candidates = candidatesFor(name);
        const bool isKnown = candidates.size() == 1
                             && !m_listsOfPerson.value(candidates.first())
                                     .intersects(m_listsOfText.value(name.toString()));
        if (!isKnown)
            m_people.append({.isAmbiguous = candidates.size() > 1});
        add(name, isKnown ? candidates.first() : m_people.size() - 1);
    }
}

People::People(const QList<Names> &known)
{
    for (const Names &spellings : known) {
        m_people.append(Person());
        for (const PersonName &name : spellings)
            add(name, m_people.size() - 1);
    }
}

qsizetype People::indexOf(const PersonName &name) const
{
    return m_byText.value(name.toString());
}

void People::add(const PersonName &name, qsizetype person)
{
    const PersonName plain = unmarked(name);
    m_byText.insert(name.toString(), person);
    m_listsOfPerson[person] += m_listsOfText.value(name.toString());
    Names &spellings = m_people[person].spellings;
    const bool leads = !spellings.isEmpty() && m_people[person].note
                       && spellings.first().family == plain.family
                       && fullnessOf(plain) > fullnessOf(spellings.first());
    if (!spellings.contains(plain))
        spellings.insert(leads ? 0 : spellings.size(), plain);
    for (const PersonName &written : spellingsOf(plain)) {
        const NameSpelling spelling(written);
        m_byFamily[spelling.key()][person].append(spelling);
    }
}

QList<qsizetype> People::candidatesFor(const PersonName &name) const
{
    QMap<int, QList<qsizetype>> byFit;
    for (const PersonName &written : spellingsOf(unmarked(name))) {
        const NameSpelling spelling(written);
        const auto family = m_byFamily.value(spelling.key());
        for (const auto &[person, known] : family.asKeyValueRange()) {
            const int fit = fitOf(spelling, known);
            if (fit > 0 && !byFit.value(fit).contains(person))
                byFit[fit].append(person);
        }
    }
    return byFit.isEmpty() ? QList<qsizetype>() : byFit.last();
}

QString lastNameFirst(const PersonName &name)
{
    return joinFilled({name.literal, name.particleAndFamily(), name.given, name.suffix}, ", ");
}

} // namespace cursus
