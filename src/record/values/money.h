#pragma once

#include <QString>

namespace cursus {

/// An amount, kept as text so that nothing rounds it.
struct Money
{
    /// A plain decimal such as "125000.00", or any other text as it was typed.
    QString value;
    /// Usually an ISO 4217 code.
    QString currency;

    bool isNumber() const;
    /// "$2.3K" as 2300 dollars, for sums. Any other amount stays as it is.
    Money inFull() const;
    bool operator==(const Money &) const = default;
};

/// Reads "12.500,00 €", "$40,000" or "EUR 125000". Text that is no sure amount ("in kind",
/// "1.234") stays the value as it is.
Money parseMoney(const QString &text);

} // namespace cursus
