#pragma once

#include "record/values/partial_date.h"

// Dates as people type them.

namespace cursus {

/// Reads "May 2025", "05/25", "25.03.2021", "Fall 2023", "2019–20" and ISO dates.
/// A date that reads two ways, as 03/04/2021 does, is not guessed at.
std::optional<PartialDate> parseDate(const QString &text);

/// True for "present", "now", "ongoing" and the like.
bool meansPresent(const QString &text);

/// Reads dates and ranges ("May – Aug 2025", "since 2020", "2026 – expected 2030") between
/// commas or semicolons. What is no date comes back as a literal, so this never fails.
Dates parseDates(const QString &text);

/// The text that parseDates() reads back as these dates.
QString toTypedText(const Dates &dates);

} // namespace cursus
