#pragma once

#include "formats/table/mapping.h"

namespace cursus::table {

// Dates and amounts that people in different countries read differently.

/// Sets the order of day and month and the decimal sign, where some cell shows them beyond doubt.
void settleConventions(Mapping &mapping, const Sheet &sheet);

/// A number that a program has written as "2024.0" or "1.2E+06", or that was typed in full-width
/// digits, as people write it. Any other text stays.
QString inPlainFigures(QString cell);

/// The cell in a form that reads one way only. Empty if it reads two and the mapping does not say
/// which.
std::optional<QString> unambiguousDates(const QString &cell, const Mapping &mapping);
std::optional<QString> unambiguousAmount(const QString &cell, const Mapping &mapping,
                                         QChar separator);

/// "312,5" under "Amount (k€)" is "312500".
QString scaledAsNamed(const QString &amount, const QString &header);

/// What a column holds, as far as that matters here.
bool holdsDates(const Mapping &mapping, qsizetype column);
bool holdsAmounts(const Mapping &mapping, qsizetype column);

} // namespace cursus::table
