#include "record/values/money.h"

#include <QHash>
#include <QRegularExpression>

namespace cursus {

bool Money::isNumber() const
{
    static const QRegularExpression decimal(R"(\A\d{1,15}(?:\.\d{1,2})?\z)");
    return decimal.match(value).hasMatch();
}

Money Money::inFull() const
{
    static const QRegularExpression rounded(R"((\d{1,6})(?:\.(\d{1,3}))? ?(?:([kK])|M|million)\b)");
    const QRegularExpressionMatch match = rounded.match(value);
    if (!match.hasMatch() || value.contains(u','))
        return *this;
    const QString digits =
        match.captured(1) + match.captured(2).leftJustified(match.hasCaptured(3) ? 3 : 6, u'0');
    const Money full =
        parseMoney(QString(value).replace(match.capturedStart(), match.capturedLength(), digits));
    return {full.value, full.currency.isEmpty() ? currency : full.currency};
}

Money parseMoney(const QString &text)
{
    static const QRegularExpression form(
        R"(^(?<before>[A-Z]{3}|(?:US|CA|AU?)\$|CN¥|\p{Sc})? ?)"
        R"((?<whole>\d+|\d{1,3}(?<group>[,.' ])\d{3}(?:\k<group>\d{3})*))"
        R"((?:[.,](?<cents>\d\d?))? ?(?<after>[A-Z]{3}|(?:US|CA|AU?)\$|CN¥|\p{Sc})?$)");
    // "$" and "¥" each stand for several currencies, so they stay signs.
    static const QHash<QString, QString> codes{{"€", "EUR"},   {"£", "GBP"},   {"₹", "INR"},
                                               {"US$", "USD"}, {"CA$", "CAD"}, {"A$", "AUD"},
                                               {"AU$", "AUD"}, {"CN¥", "CNY"}};

    const QRegularExpressionMatch match = form.match(text.simplified());
    const QString currency = match.captured("before") + match.captured("after");
    const bool mayBeDecimals = match.captured("whole").count(u'.') == 1
                               && !match.hasCaptured("cents") && currency.isEmpty();
    if (!match.hasMatch() || mayBeDecimals
        || (match.hasCaptured("before") && match.hasCaptured("after"))) {
        return {.value = text.trimmed()};
    }
    QString value = match.captured("whole");
    value.removeIf([](QChar c) { return !c.isDigit(); });
    if (match.hasCaptured("cents"))
        value += u'.' + match.captured("cents");
    return {value, codes.value(currency, currency)};
}

} // namespace cursus
