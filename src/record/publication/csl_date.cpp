#include "record/publication/csl_date.h"

#include "base/plain_text.h"
#include "record/values/typed_dates.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace cursus {

namespace {

// CSL's seasons begin with spring, and our terms with winter.

std::optional<PartialDate> toPartialDate(const CslDate::Parts &parts)
{
    const auto [year, month, day] = parts;
    if (month >= CslDate::spring)
        return PartialDate::fromTerm(year, PartialDate::Term((month - CslDate::spring + 1) % 4));
    return PartialDate::fromParts(year, month, day)
        .or_else([&] { return PartialDate::fromParts(parts[0], parts[1]); })
        .or_else([&] { return PartialDate::fromParts(parts[0]); });
}

CslDate::Parts partsOf(const PartialDate &date)
{
    if (date.precision() == PartialDate::Precision::Term)
        return {date.year(), CslDate::spring + ((int(date.term()) + 3) % 4), 0};
    return {date.year(), date.month(), date.day()};
}

CslDate fromLiteral(const QString &text)
{
    static const QRegularExpression beforeChrist(R"(^(\d{1,5}) BC$)");
    if (const auto match = beforeChrist.match(text); match.hasMatch())
        return {.from = {-match.captured(1).toInt()}};
    const Dates rest = text.startsWith(u"ca. "_s) ? parseDates(text.sliced(4)) : Dates();
    auto date = periodOf(rest) ? CslDate::fromDates(rest) : std::nullopt;
    if (!date)
        return {.literal = text};
    date->circa = true;
    return *date;
}

} // namespace

Dates CslDate::toDates() const
{
    if (!literal.isEmpty())
        return parseDates(literal);
    if (from[0] < 0) {
        const auto year = [](int number) {
            return QString::number(std::abs(qint64(number))) + (number < 0 ? u" BC"_s : QString());
        };
        QString years = year(from[0]);
        if (to && (*to)[0] != 0)
            years += u'–' + year((*to)[0]);
        return {{.literal = years}};
    }
    const auto end = to ? toPartialDate(*to) : std::nullopt;
    DateRange range{.start = toPartialDate(from), .end = end, .ongoing = to && !end};
    if (!range.start && !range.end)
        return from[0] == 0 ? Dates() : Dates{{.literal = QString::number(from[0])}};
    if (range.start == range.end)
        range.end.reset();
    return circa ? Dates{{.literal = "ca. " + toTypedText(Dates{range})}} : Dates{range};
}

std::optional<CslDate> CslDate::fromDates(const Dates &dates)
{
    if (dates.isEmpty())
        return std::nullopt;
    const DateRange &range = dates.first();
    if (!range.start && !range.end)
        return isBlank(range.literal) ? std::nullopt : std::optional(fromLiteral(range.literal));
    CslDate date{.from = partsOf(range.start ? *range.start : *range.end)};
    if (range.ongoing)
        date.to = Parts{};
    else if (range.start && range.end)
        date.to = partsOf(*range.end);
    else if (range.start && range.start->precision() == PartialDate::Precision::AcademicYear)
        date.to = Parts{range.start->year() + 1};
    return date;
}

} // namespace cursus
