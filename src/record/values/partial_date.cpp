#include "record/values/partial_date.h"

#include <QRegularExpression>

namespace cursus {
namespace {

const QStringList &termKeys()
{
    static const QStringList keys{"winter", "spring", "summer", "fall"};
    return keys;
}

constexpr int firstMonthOfAcademicYear = 9;
constexpr int monthsInTerm = 3;

} // namespace

std::optional<PartialDate> PartialDate::fromParts(int year, int month, int day)
{
    if (year < 1 || year > 9998 || (day != 0 && month == 0)
        || !QDate::isValid(year, month == 0 ? 1 : month, day == 0 ? 1 : day)) {
        return std::nullopt;
    }
    PartialDate date;
    if (day != 0)
        date.m_precision = Precision::Day;
    else if (month != 0)
        date.m_precision = Precision::Month;
    date.m_year = year;
    date.m_month = month;
    date.m_day = day;
    return date;
}

std::optional<PartialDate> PartialDate::fromTerm(int year, Term term)
{
    auto date = fromParts(year);
    if (date) {
        date->m_precision = Precision::Term;
        date->m_term = term;
    }
    return date;
}

std::optional<PartialDate> PartialDate::fromAcademicYear(int year)
{
    auto date = fromParts(year);
    if (date)
        date->m_precision = Precision::AcademicYear;
    return date;
}

std::optional<PartialDate> PartialDate::fromIso(const QString &text)
{
    static const QRegularExpression form(
        R"(\A(\d{4})(?:-(?!00)(\d\d)(?:-(?!00)(\d\d))?|-([a-z]+)|/(\d{4}))?\z)");
    const QRegularExpressionMatch match = form.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    const auto number = [&](int group) { return match.capturedView(group).toInt(); };
    if (match.hasCaptured(4)) {
        const qsizetype term = termKeys().indexOf(match.capturedView(4));
        return term < 0 ? std::nullopt : fromTerm(number(1), Term(term));
    }
    if (match.hasCaptured(5))
        return number(5) == number(1) + 1 ? fromAcademicYear(number(1)) : std::nullopt;
    return fromParts(number(1), number(2), number(3));
}

QString PartialDate::toIso() const
{
    switch (m_precision) {
    case Precision::Month:
        return QString::asprintf("%04d-%02d", m_year, m_month);
    case Precision::Day:
        return QString::asprintf("%04d-%02d-%02d", m_year, m_month, m_day);
    case Precision::Term:
        return QString::asprintf("%04d-", m_year) + termKey(m_term);
    case Precision::AcademicYear:
        return QString::asprintf("%04d/%04d", m_year, m_year + 1);
    case Precision::Year:
        break;
    }
    return QString::asprintf("%04d", m_year);
}

QString PartialDate::termKey(Term term)
{
    return termKeys().at(int(term));
}

QDate PartialDate::firstDay() const
{
    if (m_precision == Precision::Term)
        return {m_year, (int(m_term) * monthsInTerm) + 1, 1};
    if (m_precision == Precision::AcademicYear)
        return {m_year, firstMonthOfAcademicYear, 1};
    return {m_year, std::max(m_month, 1), std::max(m_day, 1)};
}

QDate PartialDate::lastDay() const
{
    if (m_precision == Precision::Day)
        return firstDay();
    int months = 12;
    if (m_precision == Precision::Month)
        months = 1;
    else if (m_precision == Precision::Term)
        months = monthsInTerm;
    return firstDay().addMonths(months).addDays(-1);
}

std::optional<Period> periodOf(const Dates &dates)
{
    std::optional<Period> whole;
    for (const DateRange &range : dates) {
        if (!range.start && !range.end)
            continue;
        const PartialDate &start = range.start ? *range.start : *range.end;
        const PartialDate &end = range.end ? *range.end : *range.start;
        const QDate first = start.firstDay();
        const QDate last = range.ongoing ? QDate(9999, 12, 31) : end.lastDay();
        whole = whole ? Period{std::min(whole->first, first), std::max(whole->last, last)}
                      : Period{first, last};
    }
    return whole;
}

} // namespace cursus
