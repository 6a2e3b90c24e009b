#include "editing/field_hints.h"

#include "base/plain_text.h"
#include "base/tr.h"
#include "check/value_faults.h"
#include "editing/window_language.h"

namespace cursus {
namespace {

Hint doubt(const QString &text)
{
    return {text, true};
}

template <class T>
Hint readingOf(const T &)
{
    return {};
}

Hint readingOf(const Dates &dates)
{
    bool isAcademicYear = false;
    for (const DateRange &range : dates) {
        if (!range.literal.isEmpty())
            return doubt(Tr::tr("“%1” is not recognized as a date, so it prints as typed.")
                             .arg(range.literal));
        isAcademicYear =
            isAcademicYear
            || (range.start && range.start->precision() == PartialDate::Precision::AcademicYear);
    }
    const bool hasDay = dates.first().start && dates.first().start->day() != 0;
    const QString read = windowWords(hasDay ? DateFormat::Day : DateFormat::Long).format(dates);
    return {
        (isAcademicYear ? Tr::tr("Read as the academic year %1") : Tr::tr("Read as %1")).arg(read)};
}

Hint readingOf(const Names &names)
{
    constexpr qsizetype mostShown = 8;
    if (names.size() < 2)
        return {};
    QStringList shown;
    for (const PersonName &name : names.mid(0, mostShown))
        shown.append(joinFilled({name.literal, name.particle, name.family}, " ")
                     + name.markSigns());
    if (names.size() > mostShown)
        shown.append("…");
    return {Tr::tr("Read as %n names: %1", nullptr, int(names.size())).arg(shown.join(" · "))};
}

Hint readingOf(const Money &money)
{
    if (money.value.isEmpty())
        return {};
    if (money.isNumber())
        return {Tr::tr("Read as %1").arg(windowWords().format(money))};
    return doubt(Tr::tr("This is not recognized as a number, so it prints as typed."));
}

Hint readingOf(const Links &links)
{
    for (const Link &link : links) {
        if (!isBlank(link.url) && liveTarget(link.url).isEmpty())
            return doubt(Tr::tr("“%1” is not a web address, so it prints as text.").arg(link.url));
    }
    return {};
}

} // namespace

Hint hintFor(const Field &field, const Value &value)
{
    if (isEmpty(value))
        return {};
    if (const QStringList faults = faultsOf(field, value, windowLanguage()); !faults.isEmpty())
        return doubt(faults.first());
    return std::visit([](const auto &held) { return readingOf(held); }, value);
}

Hint hintFor(const Entry &entry, const Field &field)
{
    const Value &value = entry.fields.value(field.key);
    if (field.key != key::needsReview || isEmpty(value) || entry.origin.source.isEmpty())
        return hintFor(field, value);
    QStringList empty;
    for (const Field &other : entry.kind->fields) {
        const bool isExpected =
            entry.kind->identity.contains(other.key) || other.is(Field::Expected);
        if (isExpected && !entry.fields.contains(other.key))
            empty.append(other.label.translated());
    }
    return doubt(empty.isEmpty() ? Tr::tr("Some words may be in the wrong field.")
                                 : Tr::tr("The import did not find: %1").arg(empty.join(", ")));
}

} // namespace cursus
