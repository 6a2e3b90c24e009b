#pragma once

#include "record/values/partial_date.h"

#include <QString>

namespace cursus {

/// Dates that stand somewhere in a line of text.
struct FoundDates
{
    qsizetype start = 0;
    qsizetype end = 0;
    Dates dates;
};

/// Each date, period or list of them, from left to right. Years before 1940 are taken for a
/// subject.
QList<FoundDates> findDates(const QString &line);

/// As parseDates(), and also "seit 10/2021", "2019 bis 2021" and "SoSe 2024". A German winter
/// semester begins in the fall, and so is that term.
Dates readDates(const QString &text);

} // namespace cursus
