#include "formats/table/reader.h"

#include "base/plain_text.h"
#include "base/tr.h"
#include "formats/building/entry_builder.h"
#include "formats/building/found_dates.h"
#include "formats/table/conventions.h"
#include <QRegularExpression>

namespace cursus::table {

namespace {

class RowReader
{
public:
    RowReader(const Sheet &sheet, const Mapping &mapping, SheetReading &reading)
        : m_sheet(sheet)
        , m_mapping(mapping)
        , m_header(sheet.rows.value(mapping.headerRow).cells)
        , m_reading(reading)
    {
    }

    EntryBuilder read(const Row &row);

private:
    QString settled(const Row &row, qsizetype column, EntryBuilder &entry);
    void doubt(EntryBuilder &entry, const Row &row, const QString &cause);
    void addAmount(EntryBuilder &entry, qsizetype column, const QString &text,
                   const QString &currency) const;

    const Sheet &m_sheet;
    const Mapping &m_mapping;
    QStringList m_header;
    SheetReading &m_reading;
};

QString RowReader::settled(const Row &row, qsizetype column, EntryBuilder &entry)
{
    static const QRegularExpression onlyFigures(R"(^\d[\d./-]{4,}$)");
    const QString &cell = row.cells.at(column);
    const bool isDate = holdsDates(m_mapping, column);
    if (!isDate && !holdsAmounts(m_mapping, column))
        return cell;
    if (const auto text = isDate ? unambiguousDates(cell, m_mapping)
                                 : unambiguousAmount(cell, m_mapping, m_sheet.separator)) {
        if (isDate && text->contains(onlyFigures) && !readDates(*text).value(0).literal.isEmpty())
            doubt(entry, row, Tr::tr("“%1” is not a date, so it is kept as text").arg(cell));
        return *text;
    }

    QString &example = isDate ? m_reading.doubtfulDate : m_reading.doubtfulAmount;
    example = example.isEmpty() ? cell : example;
    const QString cause =
        isDate ? Tr::tr("“%1” is ambiguous: nothing in the file shows whether the day or the month "
                        "comes first, so it is kept as text. Write it as 2021-04-03, or import the "
                        "file in the window, which asks")
               : Tr::tr("“%1” is ambiguous: nothing in the file shows whether its sign marks "
                        "thousands or decimals, so it is kept as text. Leave the sign out, or "
                        "import the file in the window, which asks");
    doubt(entry, row, cause.arg(cell));
    return cell;
}

void RowReader::doubt(EntryBuilder &entry, const Row &row, const QString &cause)
{
    m_reading.warnings.append({cause, QString::number(row.line)});
    entry.set(key::needsReview, true);
}

void RowReader::addAmount(EntryBuilder &entry, qsizetype column, const QString &text,
                          const QString &currency) const
{
    static const QRegularExpression inHeader(
        R"(\p{Sc}|(?<=[(\[ _kT])(?!TOT|SUM)[A-Z]{3}(?=[)\]]|$))");
    static const QRegularExpression stillDoubtful(R"(^\d{1,3}[.,]\d{3}$)");
    Money money = text.contains(stillDoubtful)
                      ? Money{text}
                      : parseMoney(scaledAsNamed(text, m_header.value(column)));
    if (const QString named =
            currency.isEmpty() ? inHeader.match(m_header.value(column)).captured() : currency;
        money.currency.isEmpty() && !named.isEmpty() && !text.contains(named))
        money.currency = named.size() == 1 ? parseMoney(named + u'1').currency : named.toUpper();
    entry.set(m_mapping.targets.at(column), money);
}

/// What has no date yet often has "pending" or "in press" in its place.
void takeStatusFromDates(EntryBuilder &entry)
{
    const Dates dates = entry.fields()[key::dates];
    if (!entry.isFree(key::status) || dates.size() != 1)
        return;
    const Field &status = *entry.kind().field(key::status);
    if (const QString key = choiceFor(status, dates.first().literal);
        std::ranges::contains(status.choices, key, &Choice::key)) {
        entry.set(key::status, key);
        entry.set(key::dates, {});
    }
}

EntryBuilder RowReader::read(const Row &row)
{

    // Several columns may make one of these, as "Term" and "Year" do.
    static const QStringList joined{Mapping::start, Mapping::end,    Mapping::currency,
                                    Mapping::given, Mapping::family, key::dates,
                                    key::place};
    EntryBuilder entry(*m_mapping.kind);
    QHash<QString, QStringList> parts;
    const QString currency = row.cells.value(m_mapping.targets.indexOf(Mapping::currency));
    for (qsizetype column = 0; column < row.cells.size(); ++column) {
        const QString target = m_mapping.targets.value(column, Mapping::own);
        const QString label = m_header.value(column);
        const QString text = settled(row, column, entry);
        if (text.isEmpty())
            continue;
        if (joined.contains(target))
            parts[target].append(text);
        else if (target == Mapping::unprinted)
            entry.keep(label, text);
        else if (holdsAmounts(m_mapping, column) && entry.isFree(target))
            addAmount(entry, column, text, currency);
        else
            entry.add(target, text, label);
    }

    const qsizetype filled = row.cells.size() - row.cells.count(QString());
    if (!m_header.isEmpty() && !row.cells.mid(m_header.size()).join(QString()).isEmpty())
        doubt(
            entry, row,
            Tr::tr("this row has more cells than the header, so some may be in the wrong column"));
    // It may be a subheading.
    if (filled == 1 && m_header.size() > 2)
        entry.set(key::needsReview, true);

    const auto part = [&](const QString &target) { return parts.value(target).join(u' '); };
    entry.add(key::dates, part(key::dates));
    entry.add(key::place, parts.value(key::place).join(", "));
    entry.setPeriod(part(Mapping::start), part(Mapping::end),
                    m_mapping.targets.contains(Mapping::end) && m_mapping.kind->is(Kind::Lasting));
    takeStatusFromDates(entry);
    entry.add(key::person, joinFilled({part(Mapping::family), part(Mapping::given)}, ", "));
    return entry;
}

bool isTotal(const Row &row)
{
    static const QRegularExpression total(
        R"(^(?:(?:grand |sub)?totals?|sum|summe|gesamt(?:summe)?)[\d :\x{2013}-]*$)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression word(R"(\p{L}{4})");
    const QStringList withWords = row.cells.filter(word);
    return withWords.size() <= 1 && !row.cells.filter(total).isEmpty();
}

} // namespace

SheetReading readRows(const Sheet &sheet, const Mapping &mapping, const QString &source)
{
    SheetReading reading;
    RowReader reader(sheet, mapping, reading);
    for (const Row &row : sheet.rows.mid(mapping.headerRow + 1)) {
        // A printed sheet repeats its header on each page, and may have a row of signs under it.
        if (row.cells == sheet.rows.value(mapping.headerRow).cells
            || matchForm(row.cells.join(QString())).isEmpty())
            continue;
        if (isTotal(row))
            reading.warnings.append(
                {Tr::tr("this row is a total, and is left out: %1").arg(joinFilled(row.cells, " ")),
                 QString::number(row.line)});
        else
            reading.entries.append(reader.read(row).finish(source));
    }
    return reading;
}

bool recognises(const QString &text, const Kind *kind, const QString &language)
{
    constexpr qsizetype lettersTried = 200'000;
    const auto sheet = readSheet(text.left(lettersTried));
    return sheet && looksLikeTable(*sheet, kind, language);
}

Result<Warned<Profile>> read(const Sheet &sheet, const Mapping &mapping)
{
    const QString line = QString::number(std::max(sheet.rows.value(mapping.headerRow).line, 1));
    if (!mapping.kind) {
        QStringList kinds;
        for (const Kind &kind : entryKinds())
            kinds.append(kind.key);
        return failure(Tr::tr("this is a spreadsheet whose columns do not tell what its rows are. "
                              "Say so with --kind: %1")
                           .arg(kinds.join(", ")),
                       line);
    }
    const SheetReading reading = readRows(sheet, mapping);
    if (reading.entries.isEmpty())
        return failure(Tr::tr("the spreadsheet has no rows under its header"), line);
    Profile profile;
    for (const Entry &entry : reading.entries)
        profile.entries.append(share(entry));
    return Warned<Profile>{profile, reading.warnings};
}

} // namespace cursus::table
