#pragma once

#include "record/values/rich_text.h"

// The formulas in the titles that publishers and reference managers give.

namespace cursus::bibliography {

/// The formula as a span in this style. People also use TeX's maths for what is only text, as in
/// "CO$_2$" or "$<$", and that becomes text.
Span spanFor(const Formula &formula, const Span &style);

/// A `math` element of MathML in some text.
struct FoundMathml
{
    /// With the TeX that some publishers put before it, to say the same.
    qsizetype start = 0;
    qsizetype end = 0;
    QString tex;
};

/// Those that are well-formed, from left to right.
QList<FoundMathml> findMathml(const QString &text);

/// Makes formulas of the TeX between dollar signs, as arXiv and Springer leave it in titles. Sums
/// of money stay text.
RichText withDollarMathsRead(const RichText &title);

} // namespace cursus::bibliography
