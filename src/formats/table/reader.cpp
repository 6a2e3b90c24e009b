#include "formats/table/reader.h"

#include "base/plain_text.h"
#include "base/tr.h"
#include "formats/building/entry_builder.h"
#include "formats/building/found_dates.h"
#include "formats/building/profile_builder.h"
#include "formats/table/conventions.h"
#include "formats/table/index_columns.h"
#include "merge/edited_row.h"
#include "record/publication/standing.h"

#include <QRegularExpression>

namespace cursus::table {

namespace {

QString inOurWords(const QString &target, const QString &cell)
{
    static const QRegularExpression authorId(R"( \(\d{6,}\))");
    if (target == key::type && !cell.isEmpty())
        return typeForIndexType(cell);
    if (target == key::status)
        return splitStatus(cell).first;
    return target == key::authors ? QString(cell).remove(authorId) : inPlainFigures(cell);
}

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
    QString unambiguousText(const Row &row, qsizetype column, EntryBuilder &entry);
    void markDoubtful(EntryBuilder &entry, const Row &row, const QString &cause);
    void addAmount(EntryBuilder &entry, qsizetype column, const QString &text,
                   const QString &currency) const;

    const Sheet &m_sheet;
    const Mapping &m_mapping;
    QStringList m_header;
    SheetReading &m_reading;
};

QString RowReader::unambiguousText(const Row &row, qsizetype column, EntryBuilder &entry)
{
    static const QRegularExpression onlyFigures(R"(^\d[\d./-]{4,}$)");
    const QString &typed = row.cells.at(column);
    const bool isDate = holdsDates(m_mapping, column);
    if (!isDate && (!holdsAmounts(m_mapping, column) || row.decimalColumns.contains(column)))
        return m_mapping.isIndex ? inOurWords(m_mapping.targets.value(column), typed) : typed;
    const QString cell = inPlainFigures(typed);
    if (const auto text = isDate ? unambiguousDates(cell, m_mapping)
                                 : unambiguousAmount(cell, m_mapping, m_sheet.separator)) {
        if (isDate && text->contains(onlyFigures) && !readDates(*text).value(0).literal.isEmpty())
            markDoubtful(entry, row, Tr::tr("“%1” is not a date, so it is kept as text").arg(cell));
        return *text;
    }

    QString &example = isDate ? m_reading.doubtfulDate : m_reading.doubtfulAmount;
    if (example.isEmpty())
        example = cell;
    const QString cause =
        isDate ? Tr::tr("“%1” is ambiguous: nothing in the file shows whether the day or the month "
                        "comes first, so it is kept as text. Write it as 2021-04-03, or import the "
                        "file in the window, where you can choose")
               : Tr::tr("“%1” is ambiguous: nothing in the file shows whether its point or comma "
                        "marks thousands or decimals, so it is kept as text. Remove the separator, "
                        "or import the file in the window, where you can choose");
    markDoubtful(entry, row, cause.arg(cell));
    return cell;
}

void RowReader::markDoubtful(EntryBuilder &entry, const Row &row, const QString &cause)
{
    m_reading.warnings.append({cause, placeIn(m_sheet, row.line)});
    entry.set(key::needsReview, true);
}

void RowReader::addAmount(EntryBuilder &entry, qsizetype column, const QString &text,
                          const QString &currency) const
{
    static const QRegularExpression inHeader(
        R"(\p{Sc}|(?<=[(\[ _kT])(?!TOT|SUM)[A-Z]{3}(?=[)\]]|$))");
    static const QRegularExpression stillDoubtful(R"(^\d{1,3}[.,]\d{3}$)");
    const QString header = m_header.value(column);
    Money money =
        text.contains(stillDoubtful) ? Money{text} : parseMoney(scaledAsNamed(text, header));
    const QString named = currency.isEmpty() ? inHeader.match(header).captured() : currency;
    if (money.currency.isEmpty() && !named.isEmpty() && !text.contains(named)) {
        // A sign such as "€" is read as in any amount.
        money.currency = named.size() == 1 ? parseMoney(named + u'1').currency : named.toUpper();
    }
    entry.set(m_mapping.targets.at(column), money);
}

void addLinks(EntryBuilder &entry, const QString &lines)
{
    for (const QString &line : lines.split(u'\n'))
        entry.add(key::links, line);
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

/// An index also names a journal's publisher, which no reference to an article does.
void dropPublisherOfArticle(EntryBuilder &entry)
{
    if (entry.fields().text(key::type) != "article")
        return;
    for (const QString &key : QStringList{key::publisher, key::isbn}) {
        entry.keep(key, entry.fields().text(key));
        entry.set(key, {});
    }
}

EntryBuilder RowReader::read(const Row &row)
{
    // Several columns may make one of these, as "Term" and "Year" do.
    static const QStringList joined{
        Mapping::start, Mapping::end, Mapping::currency, Mapping::given,     Mapping::family,
        key::dates,     key::place,   key::pages,        Mapping::firstPage, Mapping::lastPage};
    EntryBuilder entry(*m_mapping.kind);
    QHash<QString, QStringList> parts;
    const QString currency = row.cells.value(m_mapping.targets.indexOf(Mapping::currency));
    for (qsizetype column = 0; column < row.cells.size(); ++column) {
        const QString target = m_mapping.targets.value(column, Mapping::own);
        const QString label = m_header.value(column);
        const QString text = unambiguousText(row, column, entry);
        if (text.isEmpty() || target == Mapping::stamp)
            continue;
        if (joined.contains(target))
            parts[target].append(text);
        else if (target == Mapping::unprinted)
            entry.keep(label, text);
        else if (target == key::citations && m_mapping.isIndex)
            entry.add(target, QString(text + " (" + indexNamedBy(label) + u')'));
        else if (target == key::links)
            addLinks(entry, text);
        else if (holdsAmounts(m_mapping, column) && entry.isFree(target))
            addAmount(entry, column, text, currency);
        else
            entry.add(target, text, label);
    }

    const qsizetype filled = row.cells.size() - row.cells.count(QString());
    // In a workbook no cell can slip, and a column may simply have no name.
    if (m_sheet.name.isEmpty() && !m_header.isEmpty()
        && !row.cells.mid(m_header.size()).join(QString()).isEmpty())
        markDoubtful(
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
    const QString range = joinFilled({part(Mapping::firstPage), part(Mapping::lastPage)}, "–");
    entry.add(key::pages, range.isEmpty() ? part(key::pages) : range);
    if (m_mapping.isIndex)
        dropPublisherOfArticle(entry);
    entry.add(key::person, joinFilled({part(Mapping::family), part(Mapping::given)}, ", "));
    return entry;
}

/// "(EUR)" or "[dd.mm.yyyy]" under the names of the columns.
bool isRowOfUnits(const Row &row)
{
    static const QRegularExpression unit(R"(^(?:[(\[].{0,20}[)\]]|[A-Z]{3}|\p{Sc}|[-%]?)$)");
    return std::ranges::all_of(row.cells, [](const QString &cell) { return cell.contains(unit); });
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

/// Empty unless the row is one that Cursus wrote, and still has a cell as it was written.
std::optional<Row> unchangedCellsOf(Row row, const QStringList &header, const QString &stamp)
{
    if (stamp.isEmpty())
        return std::nullopt;
    const QStringList digests = stamp.split(u' ');
    for (qsizetype i = 0; i < row.cells.size(); ++i) {
        if (!digests.contains(digestOfCell(header.value(i), row.cells[i])))
            row.cells[i].clear();
    }
    if (std::ranges::all_of(row.cells, &QString::isEmpty))
        return std::nullopt;
    return row;
}

Entry asEditedRow(Entry entry, const Entry &unchanged, const QString &stamp)
{
    entry.id = EntryId(
        QString::fromUtf8(QByteArray::fromPercentEncoding(stamp.section(u' ', 0, 0).toUtf8())));
    entry.origin = {editedRowSource, stamp, unchanged.fields, entry.origin.kept};
    return entry;
}

/// People add a row by copying one, stamp and all. The one that has changed least is the entry.
void unstampCopies(QList<Entry> &entries, const QString &source)
{
    const auto likenessOf = [&](qsizetype i) { return entries.at(i).origin.imported.size(); };
    QHash<EntryId, qsizetype> originals;
    for (qsizetype i = 0; i < entries.size(); ++i) {
        const EntryId &id = entries.at(i).id;
        if (!id.isNull()
            && (!originals.contains(id) || likenessOf(i) > likenessOf(originals.value(id))))
            originals.insert(id, i);
    }
    for (qsizetype i = 0; i < entries.size(); ++i) {
        if (Entry &entry = entries[i]; originals.value(entry.id, i) != i) {
            entry.id = {};
            entry.origin = {source, {}, entry.fields, entry.origin.kept};
        }
    }
}

Problem unknownKind(const MappedSheet &mapped)
{
    QStringList kinds;
    for (const Kind &kind : entryKinds())
        kinds.append(kind.key);
    const int line = mapped.sheet.rows.value(mapped.mapping.headerRow).line;
    return {Tr::tr("the columns of this spreadsheet do not show what kind of entry its rows are. "
                   "Name the kind with --kind: %1")
                .arg(kinds.join(", ")),
            placeIn(mapped.sheet, std::max(line, 1))};
}

} // namespace

SheetReading readRows(const Sheet &sheet, const Mapping &mapping, const QString &source)
{
    SheetReading reading;
    RowReader reader(sheet, mapping, reading);
    // What a row's unchanged cells alone would warn of has been said of the whole row.
    SheetReading unused;
    RowReader quietReader(sheet, mapping, unused);
    const QStringList header = sheet.rows.value(mapping.headerRow).cells;
    for (const Row &row : sheet.rows.mid(mapping.headerRow + 1)) {
        const QString stamp = row.cells.value(mapping.targets.indexOf(Mapping::stamp));
        // A printed sheet repeats its header on each page, and may have a row of signs under it.
        if (row.cells == header || matchForm(row.cells.join(QString()).remove(stamp)).isEmpty())
            continue;
        if (header.size() > 2 && reading.entries.isEmpty() && stamp.isEmpty() && isRowOfUnits(row))
            continue;
        if (stamp.isEmpty() && isTotal(row)) {
            reading.warnings.append(
                {Tr::tr("this row is a total, and is left out: %1").arg(joinFilled(row.cells, " ")),
                 placeIn(sheet, row.line)});
            continue;
        }
        Entry entry = reader.read(row).finish(source);
        if (const auto unchanged = unchangedCellsOf(row, header, stamp))
            entry = asEditedRow(entry, quietReader.read(*unchanged).finish(source), stamp);
        reading.entries.append(entry);
        reading.areHidden.append(row.isHidden);
    }
    unstampCopies(reading.entries, source);
    return reading;
}

bool recognises(const QString &text, const Kind *kind, const QString &language)
{
    constexpr qsizetype lettersTried = 200'000;
    const auto sheet = readSheet(text.left(lettersTried));
    return sheet && looksLikeTable(*sheet, kind, language);
}

Result<Warned<Profile>> read(const QList<MappedSheet> &sheets)
{
    Warned<Profile> read;
    QList<bool> areHidden;
    for (const auto &[sheet, mapping] : sheets) {
        if (!mapping.kind) {
            read.warnings.append(
                {Tr::tr("the sheet “%1” is left out, because it is not clear what its rows are")
                     .arg(sheet.name)});
            continue;
        }
        const SheetReading reading = readRows(sheet, mapping);
        for (const Entry &entry : reading.entries)
            read.value.entries.append(share(entry));
        areHidden += reading.areHidden;
        read.warnings += reading.warnings;
    }
    const auto &[sheet, mapping] = sheets.first();
    if (read.value.entries.isEmpty() && !mapping.kind)
        return std::unexpected(unknownKind(sheets.first()));
    if (read.value.entries.isEmpty())
        return failure(Tr::tr("the spreadsheet has no rows under its header"),
                       placeIn(sheet, std::max(sheet.rows.value(mapping.headerRow).line, 1)));
    // Only then does the profile need a CV of its own, to hide them from.
    if (const int hidden = int(areHidden.count(true)); hidden > 0) {
        ProfileBuilder builder;
        for (qsizetype i = 0; i < areHidden.size(); ++i)
            builder.add(*read.value.entries[i], areHidden[i]);
        read.value = builder.finish({});
        read.warnings.append(makeNotice(Tr::tr(
            "%n rows are hidden in the workbook, so they are hidden here too; to print one, tick "
            "it under “Not on this CV”",
            nullptr, hidden)));
    }
    return read;
}

} // namespace cursus::table
