#pragma once

#include <QDate>
#include <QList>
#include <QString>

#include <optional>

namespace cursus {

/// A date that is only as precise as it was given. It has no time and no time zone.
class PartialDate
{
public:
    enum class Precision { Year, Month, Day, Term, AcademicYear };
    enum class Term { Winter, Spring, Summer, Fall };

    /// Leave `day`, or both `month` and `day`, zero for less precision. Empty if no such date.
    static std::optional<PartialDate> fromParts(int year, int month = 0, int day = 0);
    static std::optional<PartialDate> fromTerm(int year, Term term);
    /// The academic year that starts in `year`.
    static std::optional<PartialDate> fromAcademicYear(int year);

    /// Reads what toIso() writes.
    static std::optional<PartialDate> fromIso(const QString &text);
    /// "2025", "2025-05", "2025-05-03", "2026-fall" or, for an academic year, "2019/2020".
    QString toIso() const;

    /// "winter", "spring", "summer" or "fall".
    static QString termKey(Term term);

    Precision precision() const { return m_precision; }
    int year() const { return m_year; }
    int month() const { return m_month; }
    int day() const { return m_day; }
    Term term() const { return m_term; }

    /// The stretch of the calendar that the date covers, for sorting and rules; never printed.
    QDate firstDay() const;
    QDate lastDay() const;

    bool operator==(const PartialDate &) const = default;

private:
    PartialDate() = default;

    Precision m_precision = Precision::Year;
    int m_year = 0;
    int m_month = 0;
    int m_day = 0;
    Term m_term = Term::Winter;
};

/// One date (only `start`), a period, or text that is no date (only `literal`).
struct DateRange
{
    std::optional<PartialDate> start;
    std::optional<PartialDate> end;
    /// The end is "present".
    bool ongoing = false;
    /// The last date lies ahead.
    bool expected = false;
    QString literal;

    bool isSingleDate() const { return start && !end && !ongoing && !expected; }
    bool operator==(const DateRange &) const = default;
};

using Dates = QList<DateRange>;

/// The days that some ranges cover together.
struct Period
{
    QDate first;
    /// The last day of the calendar if a range is ongoing.
    QDate last;
};

/// Empty if the ranges hold no real date.
std::optional<Period> periodOf(const Dates &dates);

} // namespace cursus
