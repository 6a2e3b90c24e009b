#pragma once

#include <QDate>
#include <QString>

namespace cursus::workbook {

/// What a cell's format says about the meaning of its number.
struct NumberFormat
{
    enum class Type { Number, Percentage, Time, Day, Month, Year };

    Type type = Type::Number;
    /// The fewest that are shown, before and after the point.
    int digits = 1;
    int decimals = 0;
    QString currency;

    /// From a code such as `#,##0.00 [$€-407]` or `mmm yyyy`.
    static NumberFormat fromCode(const QString &code);
    /// From the number by which a workbook names one of Excel's own codes.
    static NumberFormat builtIn(int id);

    bool isDate() const { return type >= Type::Day; }
    /// In a form that reads one way in every country: "2021-08", "€ 125000.50". `epoch` is the day
    /// from which dates count.
    QString textOf(double number, QDate epoch) const;
    QString textOf(QDate date) const;
};

} // namespace cursus::workbook
