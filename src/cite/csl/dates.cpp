#include "cite/csl/dates.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace cursus::csl {

namespace {

enum Unit { Year, Month, Day };

struct Part
{
    Unit unit = Year;
    QString form;
    Decoration decoration;
    QString rangeDelimiter;
};

Unit unitOf(const Node &part)
{
    const QString name = part["name"];
    if (name == u"day")
        return Day;
    return name == u"month" ? Month : Year;
}

Unit finestUnitOf(const Node &element)
{
    const QString parts = element["date-parts"];
    if (parts == u"year")
        return Year;
    return parts == u"year-month" ? Month : Day;
}

Part partOf(const Node &node)
{
    return {unitOf(node), node.form, node.decoration,
            node.attributes.value(u"range-delimiter"_s, "–")};
}

/// The element's own parts, or the locale's with the element's changes.
QList<Part> partsOf(const Node &element, const Locale &locale)
{
    QList<Part> parts;
    const bool isLocalized = !element.form.isEmpty();
    const Node &format = isLocalized ? locale.dateFormat(element.form) : element;
    for (const Node &node : format.children) {
        Part part = partOf(node);
        if (isLocalized && part.unit > finestUnitOf(element))
            continue;
        const auto change = std::ranges::find(element.children, part.unit, unitOf);
        if (isLocalized && change != element.children.end()) {
            Part changed = partOf(*change);
            if (changed.form.isEmpty())
                changed.form = part.form;
            changed.decoration.prefix = part.decoration.prefix;
            changed.decoration.suffix = part.decoration.suffix;
            part = changed;
        }
        parts.append(part);
    }
    return parts;
}

QString monthTerm(int month)
{
    return month >= CslDate::spring ? QString::asprintf("season-%02d", month - CslDate::spring + 1)
                                    : QString::asprintf("month-%02d", month);
}

QString yearText(int year, const QString &form, const Locale &locale)
{
    constexpr int firstWithoutEra = 1000;
    if (form == u"short")
        return QString::asprintf("%02d", std::abs(year % 100));
    if (year >= firstWithoutEra)
        return QString::number(year);
    return QString::number(std::abs(year)) + locale.term(year < 0 ? u"bc"_s : u"ad"_s);
}

QString textOf(const Part &part, const CslDate::Parts &date, const Locale &locale)
{
    const int number = date[part.unit];
    if (number == 0)
        return {};
    if (part.unit == Year)
        return yearText(number, part.form, locale);
    if (part.unit == Month && (number >= CslDate::spring || !part.form.startsWith(u"numeric"_s)))
        return locale.term(monthTerm(number), part.form);
    if (part.form == u"ordinal"
        && (number == 1 || !locale.option(u"limit-day-ordinals-to-day-1"_s)))
        return locale.ordinal(number, monthTerm(date[Month]));
    return part.form == u"numeric-leading-zeros" ? QString::asprintf("%02d", number)
                                                 : QString::number(number);
}

/// Writes one date, or a range, in the parts that it is given.
class DateWriter
{
public:
    DateWriter(const Node &element, const Locale &locale, QString &yearSuffix)
        : m_locale(locale)
        , m_delimiter(element.form.isEmpty() ? element.delimiter
                                             : locale.dateFormat(element.form).delimiter)
        , m_yearSuffix(yearSuffix)
    {
    }

    Output single(const QList<Part> &parts, const CslDate::Parts &date) const
    {
        QList<Output> outputs;
        for (const Part &part : parts) {
            QString text = textOf(part, date, m_locale);
            if (part.unit == Year && !text.isEmpty())
                text += std::exchange(m_yearSuffix, {});
            outputs.append(decorated(literal(text), part.decoration, true));
        }
        return joined(outputs, m_delimiter);
    }

    /// Writes once what both ends share: "1–4 May 2008".
    Output range(const QList<Part> &parts, const CslDate::Parts &from,
                 const CslDate::Parts &to) const
    {
        const auto largestChanged = Unit(std::ranges::mismatch(from, to).in1 - from.begin());
        const auto differs = [&](const Part &part) { return part.unit >= largestChanged; };
        const qsizetype first = std::ranges::find_if(parts, differs) - parts.begin();
        const qsizetype end =
            parts.rend() - std::ranges::find_if(parts.rbegin(), parts.rend(), differs);
        if (first >= end)
            return single(parts, from);

        const QList<Part> varying = parts.sliced(first, end - first);
        QList<Part> left = withValuesIn(varying, from);
        QList<Part> right = withValuesIn(varying, to);
        if (!left.isEmpty())
            left.last().decoration.suffix.clear();
        if (!right.isEmpty())
            right.first().decoration.prefix.clear();
        const Output before = single(parts.first(first), from);
        Output middle =
            single(left, from) + literal(std::ranges::min(varying, {}, &Part::unit).rangeDelimiter);
        middle += single(right, to);
        return joined({before, middle, single(parts.sliced(end), to)}, m_delimiter);
    }

private:
    static QList<Part> withValuesIn(QList<Part> parts, const CslDate::Parts &date)
    {
        parts.removeIf([&](const Part &part) { return date[part.unit] == 0; });
        return parts;
    }

    const Locale &m_locale;
    QString m_delimiter;
    QString &m_yearSuffix;
};

} // namespace

Output renderDate(const Node &element, const CslDate &date, const Locale &locale,
                  QString &yearSuffix)
{
    const QList<Part> parts = partsOf(element, locale);
    // Text stands for the year, and so prints once in a style that writes the month apart.
    if (!date.literal.isEmpty())
        return std::ranges::contains(parts, Year, &Part::unit) ? literal(date.literal) : Output();
    const DateWriter writer(element, locale, yearSuffix);
    return date.to && *date.to != date.from ? writer.range(parts, date.from, *date.to)
                                            : writer.single(parts, date.from);
}

QString dateSortKey(const Node *element, const CslDate &date)
{
    const auto shows = [&](Unit unit) {
        if (element && element->form.isEmpty())
            return std::ranges::contains(element->children, unit, unitOf);
        return !element || unit <= finestUnitOf(*element);
    };
    const auto keyOf = [&](const CslDate::Parts &parts) {
        // So that the years before it are positive too.
        constexpr int yearZero = 100'000;
        return QString::asprintf("%06d%02d%02d", yearZero + (shows(Year) ? parts[Year] : 0),
                                 shows(Month) && parts[Month] < CslDate::spring ? parts[Month] : 0,
                                 shows(Day) ? parts[Day] : 0);
    };
    if (!date.literal.isEmpty())
        return date.literal;
    return date.to ? keyOf(date.from) + keyOf(*date.to) : keyOf(date.from);
}

} // namespace cursus::csl
