#include "select/vocabulary.h"

#include "base/plain_text.h"

#include <QDir>
#include <QFile>
#include <QJsonDocument>

#include <algorithm>

namespace cursus {
namespace {

using Precision = PartialDate::Precision;

bool isYear(const std::optional<PartialDate> &date)
{
    return date && date->precision() == Precision::Year;
}

bool continues(const DateRange &earlier, const DateRange &later)
{
    const auto &last = earlier.end ? earlier.end : earlier.start;
    return isYear(earlier.start) && isYear(last) && isYear(later.start) && !earlier.ongoing
           && !earlier.expected && (!later.end || isYear(later.end))
           && later.start->year() <= last->year() + 1;
}

Dates merged(Dates dates)
{
    if (std::ranges::all_of(dates, [](const DateRange &range) { return range.start.has_value(); }))
        std::ranges::stable_sort(dates, {},
                                 [](const DateRange &range) { return range.start->firstDay(); });
    Dates result;
    for (const DateRange &range : std::as_const(dates)) {
        if (result.isEmpty() || !continues(result.last(), range)
            || range.start->year() < result.last().start->year()) {
            result.append(range);
            continue;
        }
        DateRange &run = result.last();
        run.end = PartialDate::fromParts(
            std::max(run.end.value_or(*run.start).year(), range.end.value_or(*range.start).year()));
        run.ongoing = range.ongoing;
        run.expected = range.expected;
    }
    return result;
}

/// Takes out each term that recurs for many years on end, as the range from its first to its last.
Dates takeYearlyRuns(Dates &dates)
{
    constexpr int fewestYears = 5;
    Dates runs;
    for (qsizetype i = 0; i < dates.size() && dates.size() >= fewestYears; ++i) {
        const std::optional<PartialDate> first = dates[i].start;
        if (!first || !dates[i].isSingleDate() || first->precision() != Precision::Term)
            continue;
        Dates run;
        for (DateRange next{first}; dates.contains(next);
             next = {PartialDate::fromTerm(first->year() + int(run.size()), first->term())})
            run.append(next);
        if (run.size() < fewestYears)
            continue;
        runs.append({first, run.last().start});
        dates.removeIf([&](const DateRange &range) { return run.contains(range); });
        --i;
    }
    return runs;
}

/// One language's words, over those that it falls back on.
struct Tables
{
    QHash<QString, QString> texts;
    QHash<QString, QString> titleKeys;
};

Tables readTables(const QString &language, const Tables &fallback)
{
    QFile file(":/languages/" + language + ".json");
    const QJsonObject json = file.open(QIODevice::ReadOnly)
                                 ? QJsonDocument::fromJson(file.readAll()).object()
                                 : QJsonObject();
    Tables tables = fallback;
    tables.texts.insert("name", json.value("name").toString());
    // A title that several tables have means what the last of them says.
    for (const QString &name :
         QStringList{"dates", "currencies", "columns", "words", "groups", "titles", "sections"}) {
        const QJsonObject table = json.value(name).toObject();
        for (auto text = table.begin(); text != table.end(); ++text) {
            const QString key = name + u'/' + text.key();
            tables.texts.insert(key, text->toString());
            if (name == "groups" || name == "titles" || name == "sections" || key == "words/cv")
                tables.titleKeys.insert(text->toString().toCaseFolded(), key);
        }
    }
    return tables;
}

QString baseOf(const QString &language)
{
    return language.section(u'-', 0, 0).toLower();
}

Tables tablesOf(const QString &language)
{
    static const QHash<QString, Tables> all = [&] {
        QHash<QString, Tables> read{{"en", readTables("en", {})}};
        // A file such as en-GB.json needs only the words that differ.
        for (const QString &code : Vocabulary::languages()) {
            if (!read.contains(code))
                read.insert(code, readTables(code, read.value(baseOf(code), read.value("en"))));
        }
        return read;
    }();
    return all.value(Vocabulary::nearestLanguage(language));
}

} // namespace

QStringList Vocabulary::languages()
{
    static const QStringList codes = [] {
        QStringList files = QDir(":/languages").entryList(QDir::Files);
        files.replaceInStrings(".json", QString()).sort();
        return files;
    }();
    return codes;
}

QString Vocabulary::nearestLanguage(const QString &language)
{
    // Outside North America, English is spelt as in Britain.
    static const QStringList british{"en-AU", "en-IE", "en-IN", "en-NZ", "en-ZA"};
    for (const QString &code :
         {british.contains(language) ? QString("en-GB") : language, baseOf(language)}) {
        if (languages().contains(code))
            return code;
    }
    return "en";
}

Vocabulary::Vocabulary(const QString &language, DateFormat dateFormat)
    : m_language(language)
    , m_dateFormat(dateFormat)
    , m_locale(language)
{
    const Tables tables = tablesOf(language);
    m_texts = tables.texts;
    m_titleKeys = tables.titleKeys;
}

QString Vocabulary::languageName() const
{
    return m_texts.value("name");
}

QString Vocabulary::word(const QString &key) const
{
    return m_texts.value("words/" + key, key);
}

QString Vocabulary::sectionTitle(const QString &kind) const
{
    return m_texts.value("sections/" + kind, word("other"));
}

QString Vocabulary::groupTitle(const QString &key) const
{
    return m_texts.value("groups/" + key, word(key));
}

QString Vocabulary::sameTitleAs(const QString &title, const Vocabulary &other) const
{
    return other.m_language == m_language
               ? title
               : m_texts.value(other.m_titleKeys.value(title.toCaseFolded()), title);
}

QString Vocabulary::columnTitle(const QString &kind, const QString &field) const
{
    return m_texts.value("columns/" + kind + u'.' + field, m_texts.value("columns/" + field));
}

RichText Vocabulary::labelled(const QString &label, const RichText &value) const
{
    if (isBlank(label) || value.isBlank())
        return RichText::join({label, value}, {});
    const QString colon = word("labelled").arg(QString(), QString());
    return RichText(label.trimmed().endsWith(u':') ? label.trimmed() + u' '
                                                   : label.trimmed() + colon)
           + value.trimmed();
}

RichText Vocabulary::listed(const QList<RichText> &items) const
{
    if (items.size() < 2)
        return items.value(0);
    return RichText::join({RichText::join(items.first(items.size() - 1), ", "), items.last()},
                          lastSeparator(items.last().toString()));
}

QString Vocabulary::lastSeparator(const QString &lastItem) const
{
    return lastItem.startsWith("et al") ? QString(" ") : word("pair").arg(QString(), QString());
}

QString Vocabulary::format(const PartialDate &date) const
{
    const QString year = QString::number(date.year());
    if (date.precision() == Precision::AcademicYear)
        return year + u'–' + QString::asprintf("%02d", (date.year() + 1) % 100);
    if (date.precision() == Precision::Year || m_dateFormat == DateFormat::Year)
        return year;
    if (date.precision() == Precision::Term)
        return word(PartialDate::termKey(date.term())).arg(year);

    QString pattern = "short";
    if (m_dateFormat == DateFormat::Long)
        pattern = "long";
    else if (m_dateFormat == DateFormat::Numeric)
        pattern = "numeric";
    else if (m_dateFormat == DateFormat::Day && date.precision() == Precision::Day)
        pattern = "day";
    return m_locale.toString(date.firstDay(), m_texts.value("dates/" + pattern));
}

QString Vocabulary::format(const DateRange &range) const
{
    const QString start = range.start ? format(*range.start) : QString();
    const QString end = range.ongoing ? word("present")
                        : range.end   ? format(*range.end)
                                      : QString();
    QString text = start;
    if (range.end && !range.start) {
        text = range.expected ? end : word("until").arg(end);
    } else if (end != start) {
        // The dash is closed up between bare years, and spaced where a date has spaces itself.
        const bool isTight =
            !QString(start + end).contains(u' ') && !QString(start + end).contains(u'–');
        text = joinFilled({start, end}, isTight ? QString("–") : QString(" – "));
    }
    text = joinFilled({text, range.literal}, ", ");
    return range.expected ? word("expected").arg(text).trimmed() : text;
}

QString Vocabulary::format(const Dates &dates) const
{
    QStringList parts;
    Dates rest = merged(dates);
    for (const DateRange &run : m_dateFormat == DateFormat::Year ? Dates() : takeYearlyRuns(rest))
        parts.append(
            word(PartialDate::termKey(run.start->term()))
                .arg(QString::number(run.start->year()) + u'–' + QString::number(run.end->year())));
    for (const DateRange &range : std::as_const(rest))
        parts.append(format(range));
    parts.removeDuplicates();
    return joinFilled(parts, ", ");
}

QString Vocabulary::format(const Money &money) const
{
    if (!money.isNumber())
        return joinFilled({money.currency, money.value}, " ");
    QString number = m_locale.toString(money.value.section(u'.', 0, 0).toLongLong());
    if (const QString cents = money.value.section(u'.', 1); cents.toInt() != 0)
        number += m_locale.decimalPoint() + cents.leftJustified(2, u'0');
    if (money.currency.isEmpty())
        return number;
    const QString sign = m_texts.value("currencies/" + money.currency.toUpper(), money.currency);
    return word(sign.back().isLetter() ? QString("amount") : QString("amountWithSign"))
        .arg(sign, number);
}

} // namespace cursus
