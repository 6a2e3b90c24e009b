#include "merge/fuller_value.h"

#include "base/plain_text.h"
#include "record/values/agreement.h"
#include "record/values/name_spelling.h"

namespace cursus {
namespace {

/// Counts words before letters, so that "Ila" is fuller than "I. K.".
std::pair<bool, qsizetype> fullnessOf(const PersonName &name)
{
    return {name.given != name.given.toUpper(), matchForm(name.given).size()};
}

std::optional<PersonName> fullerName(PersonName own, const PersonName &other)
{
    if (own.toString() == other.toString())
        return own;
    if (NameSpelling(own).likenessTo(NameSpelling(other)) == NameSpelling::Likeness::None)
        return std::nullopt;
    if (own.literal.isEmpty() && fullnessOf(other) > fullnessOf(own))
        own.given = other.given;
    return own;
}

std::optional<Names> fullerNames(Names own, Names other)
{
    const bool isOwnCut = !own.isEmpty() && own.last().isOthers();
    const bool isOtherCut = !other.isEmpty() && other.last().isOthers();
    if (isOtherCut && other.size() <= own.size()) {
        other.removeLast();
    } else if (isOwnCut && own.size() <= other.size()) {
        own.removeLast();
        own += other.sliced(own.size());
    } else if (own.size() != other.size()) {
        return std::nullopt;
    }
    for (qsizetype i = 0; i < other.size(); ++i) {
        const auto name = fullerName(own[i], other[i]);
        if (!name)
            return std::nullopt;
        own[i] = *name;
    }
    return own;
}

/// Makes `own` the more precise of the two. False if they are different dates.
bool refine(std::optional<PartialDate> &own, const std::optional<PartialDate> &other)
{
    const auto covers = [](const PartialDate &outer, const PartialDate &inner) {
        return outer.firstDay() <= inner.firstDay() && inner.lastDay() <= outer.lastDay();
    };
    if (!own || (other && covers(*own, *other)))
        own = other;
    return !other || covers(*other, *own);
}

/// One date beside a period is its start, or else its end.
void alignWith(DateRange &single, const DateRange &period)
{
    auto start = period.start;
    if (single.isSingleDate() && period.end && (!start || !refine(start, single.start)))
        std::swap(single.start, single.end);
}

std::optional<Dates> fullerDates(Dates own, Dates other)
{
    if (own.size() != other.size())
        return std::nullopt;
    for (qsizetype i = 0; i < own.size(); ++i) {
        DateRange &range = own[i];
        DateRange &theirs = other[i];
        alignWith(range, theirs);
        alignWith(theirs, range);
        const bool isOneEnded = (range.ongoing && theirs.end) || (theirs.ongoing && range.end);
        if (isOneEnded || range.literal != theirs.literal || !refine(range.start, theirs.start)
            || !refine(range.end, theirs.end))
            return std::nullopt;
        range.ongoing = range.ongoing || theirs.ongoing;
    }
    return own;
}

std::optional<Value> fullerText(const Field &field, const Value &own, const Value &other)
{
    const QString ownText = toPlainText(own);
    const QString otherText = toPlainText(other);
    const qsizetype ownSize = matchForm(ownText).size();
    const qsizetype otherSize = matchForm(otherText).size();
    const bool saySame =
        matchForm(ownText) == matchForm(otherText)
        || (field.key == key::title && areOneTitle(ownText, otherText))
        || (field.key == key::pages && ownText.section(u'–', 0, 0) == otherText.section(u'–', 0, 0))
        || (field.is(Field::Abbreviated) && namesAgree(ownText, otherText));
    if (!saySame)
        return std::nullopt;
    return otherSize > ownSize ? other : own;
}

} // namespace

std::optional<Value> fullerOf(const Field &field, const Value &own, const Value &other)
{
    if (own.index() != other.index())
        return std::nullopt;
    if (const auto *name = std::get_if<PersonName>(&own))
        return fullerName(*name, std::get<PersonName>(other));
    if (const auto *names = std::get_if<Names>(&own))
        return fullerNames(*names, std::get<Names>(other));
    if (const auto *dates = std::get_if<Dates>(&own))
        return fullerDates(*dates, std::get<Dates>(other));
    if (const auto *money = std::get_if<Money>(&own)) {
        if (!amountsAgree(*money, std::get<Money>(other)))
            return std::nullopt;
        return money->currency.isEmpty() ? other : own;
    }
    return fullerText(field, own, other);
}

} // namespace cursus
