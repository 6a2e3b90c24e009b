#include "merge/facts.h"

#include "base/plain_text.h"
#include "record/values/agreement.h"
#include "record/values/name_spelling.h"

#include <algorithm>
#include <bit>
#include <ranges>

namespace cursus {
namespace {

std::optional<PartialDate> usualDateOf(const Kind &kind, const Fields &fields)
{
    const DateRange range =
        (fields[key::dates] + fields[key::filed] + fields[key::granted]).value(0);
    const bool isKnownByEnd = kind.id == KindId::Education || !range.start;
    return isKnownByEnd && range.end ? range.end : range.start;
}

bool overlap(const PartialDate &left, const PartialDate &right)
{
    return left.firstDay() <= right.lastDay() && right.firstDay() <= left.lastDay();
}

/// Sources give a number with or without the funder's prefix.
bool numbersAgree(const QString &left, const QString &right)
{
    constexpr qsizetype shortestWithPrefix = 5;
    return agree(left, right)
           || (std::min(left.size(), right.size()) >= shortestWithPrefix
               && (left.endsWith(right) || right.endsWith(left)));
}

} // namespace

Facts::Facts(const Kind &kind, const Fields &fields)
    : m_kind(&kind)
    , m_fullName(fields.text(kind.identity.first()))
    , m_date(usualDateOf(kind, fields))
    , m_year(m_date ? QString::number(m_date->year()) : QString())
    , m_number(matchForm(fields.text(key::number) + fields.text(key::code)))
    , m_amount(fields[key::amount])
    , m_place(fields.text(key::place))
    , m_type(matchForm(fields.text(&kind == &customKind() ? key::category : key::type)))
{
    for (const QString &key : kind.identity.mid(1)) {
        if (key != key::number && key != key::code)
            m_context.append(fields.text(key));
    }
    if (isBlank(m_fullName))
        m_fullName = Entry{.kind = &kind, .fields = fields}.caption();
    m_name = matchForm(m_fullName);
    if (const auto *person = std::get_if<PersonName>(&fields.value(kind.identity.first()))) {
        m_person = *person;
        m_name = NameSpelling(*person).key();
    }

    const QString context = matchForm(m_context.join(u'~'));
    const QString dates = m_date ? m_date->toIso() : matchForm(fields.text(key::dates));
    m_exact = QStringList{kind.key, matchForm(m_fullName), context,           dates,
                          m_number, amountForm(m_amount),  m_amount.currency, matchForm(m_place),
                          m_type}
                  .join(u'|');
    const QString nameKey = kind.key + u'|' + m_name;
    m_keys = {nameKey + u'|' + m_year, nameKey, kind.key + u'@' + context + u'|' + m_year};
    if (!m_number.isEmpty())
        m_keys.prepend(kind.key + u'#' + m_number);
}

bool Facts::hasSameName(const Facts &other) const
{
    if (m_person && other.m_person)
        return NameSpelling(*m_person).likenessTo(NameSpelling(*other.m_person))
               != NameSpelling::Likeness::None;
    return areSame(m_name, other.m_name);
}

bool Facts::hasSameNumber(const Facts &other) const
{
    return !m_number.isEmpty() && !other.m_number.isEmpty()
           && numbersAgree(m_number, other.m_number);
}

unsigned Facts::contradictions(const Facts &other) const
{
    const bool isOneName =
        hasSameName(other) || (hasSameNumber(other) && areSimilar(m_fullName, other.m_fullName));
    const bool isOneContext =
        std::ranges::all_of(std::views::zip(m_context, other.m_context), [](const auto &names) {
            return namesAgree(std::get<0>(names), std::get<1>(names));
        });
    const bool isOneDate = !m_date || !other.m_date || overlap(*m_date, *other.m_date);
    const std::pair<Detail, bool> agreements[] = {
        {Name, isOneName},
        {Context, isOneContext},
        {m_year == other.m_year ? Date : Year, isOneDate},
        {Number, numbersAgree(m_number, other.m_number)},
        {Amount, amountsAgree(m_amount, other.m_amount)},
        {Place, placesAgree(m_place, other.m_place)},
        {Type, agree(m_type, other.m_type)},
    };
    unsigned found = 0;
    for (const auto &[detail, agrees] : agreements) {
        if (!agrees)
            found |= detail;
    }
    return found;
}

bool Facts::matches(const Facts &other) const
{
    const bool bothHaveContext =
        std::ranges::any_of(std::views::zip(m_context, other.m_context), [](const auto &names) {
            return !isBlank(std::get<0>(names)) && !isBlank(std::get<1>(names));
        });
    const bool isBorneOut = bothHaveContext || (m_date && other.m_date) || hasSameNumber(other)
                            || m_context.isEmpty() || m_exact == other.m_exact;
    return isBorneOut && contradictions(other) == 0;
}

bool Facts::mayShareContext(const Facts &other) const
{
    const QString ours = matchForm(m_context.join(QString()));
    const QString theirs = matchForm(other.m_context.join(QString()));
    return ours.contains(theirs) || theirs.contains(ours);
}

bool Facts::resembles(const Facts &other) const
{
    // A talk is given again elsewhere, and a course in another term. The rest is more often a slip.
    const unsigned found = contradictions(other);
    if (found == Name)
        return hasSameNumber(other);
    if (found == Context) {
        const bool hasSameAmount = areSame(amountForm(m_amount), amountForm(other.m_amount));
        return hasSameNumber(other)
                   ? m_kind->field(key::number) != nullptr
                   : m_date && other.m_date && (hasSameAmount || mayShareContext(other));
    }
    // A grant that has moved or been extended lists all of its numbers.
    if (found == Number)
        return m_kind->id == KindId::Grant
               && (m_number.contains(other.m_number) || other.m_number.contains(m_number));
    return found == 0 || found == Amount
           || (found == Date && m_kind->id != KindId::Talk && m_kind->id != KindId::Teaching)
           || (hasSameNumber(other) && m_kind->field(key::number) && (found & Context) == 0);
}

bool Facts::corrects(const Facts &earlier) const
{
    const unsigned found = contradictions(earlier);
    // A course keeps its code from term to term, but a grant's number names one grant.
    const bool isNumbered = hasSameNumber(earlier) && m_kind->field(key::number);
    return found == Amount || (isNumbered && (found & (Name | Context)) != (Name | Context));
}

bool Facts::correctsInList(const Facts &earlier) const
{
    // A list of recent years drops an old row as it gains a new one, so another year is no slip.
    const unsigned found = contradictions(earlier);
    if (found == Name)
        return m_date && earlier.m_date && !m_person && areSimilar(m_fullName, earlier.m_fullName);
    return corrects(earlier) || (std::has_single_bit(found) && found != Year);
}

QList<EntryId> Facts::looseIds() const
{
    return {EntryId::derived({m_kind->key, m_name, m_year})};
}

QStringList Facts::marks() const
{
    const bool isPrecise = m_date && m_date->precision() != PartialDate::Precision::Year;
    QStringList marks{m_person ? folded(m_person->given.left(1)) : QString(),
                      isPrecise ? QString::number(m_date->firstDay().month()) : QString(),
                      m_number,
                      amountForm(m_amount),
                      matchForm(m_place.section(u',', 0, 0)),
                      m_type};
    for (const QString &name : m_context)
        marks.append(matchForm(name));
    return marks;
}

} // namespace cursus
