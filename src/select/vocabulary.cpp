#include "select/vocabulary.h"

#include "base/plain_text.h"
#include "select/date_runs.h"

#include <QDir>
#include <QFile>
#include <QJsonDocument>

namespace cursus {
namespace {

using Precision = PartialDate::Precision;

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
    return baseLanguageOf(language).toLower();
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
    const QString dialect = british.contains(language) ? QString("en-GB") : language;
    for (const QString &code : {dialect, baseOf(language)}) {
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
    QString end;
    if (range.ongoing)
        end = word("present");
    else if (range.end)
        end = format(*range.end);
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
    Dates rest = withYearsMerged(dates);
    if (m_dateFormat != DateFormat::Year) {
        for (const DateRange &run : takeYearlyRuns(rest)) {
            const QString years =
                QString::number(run.start->year()) + u'–' + QString::number(run.end->year());
            parts.append(word(PartialDate::termKey(run.start->term())).arg(years));
        }
    }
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
