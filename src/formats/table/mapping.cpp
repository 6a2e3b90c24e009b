#include "formats/table/mapping.h"

#include "base/tr.h"
#include "formats/table/column_names.h"
#include "formats/table/conventions.h"
#include "formats/table/entry_rows.h"
#include "formats/table/index_columns.h"

#include <QSet>

namespace cursus::table {

namespace {

/// How far down a header may stand.
constexpr qsizetype rowsTried = 12;

QSet<QString> namedIn(const QStringList &targets)
{
    return QSet<QString>(targets.begin(), targets.end()).subtract({Mapping::own});
}

/// The fields that name an entry count a little more.
double fitOf(const QStringList &targets, const Kind &kind)
{
    double fit = 0;
    for (const QString &target : namedIn(targets))
        fit += kind.identity.contains(target) ? 1.25 : 1;
    return fit;
}

std::pair<qsizetype, QStringList> findHeader(const Sheet &sheet, const Kind &kind,
                                             const QString &language)
{
    std::pair<qsizetype, QStringList> best{-1, {}};
    for (qsizetype row = 0; row < std::min(rowsTried, sheet.rows.size()); ++row) {
        if (const QStringList targets = targetsOf(sheet.rows[row], kind, language);
            namedIn(targets).size() > namedIn(best.second).size())
            best = {row, targets};
    }
    return best;
}

/// The kinds that the columns fit, the best first.
QList<std::pair<double, const Kind *>> rankKinds(const Sheet &sheet, const QString &language)
{
    QList<std::pair<double, const Kind *>> ranked;
    for (const Kind &kind : entryKinds())
        ranked.append({fitOf(findHeader(sheet, kind, language).second, kind), &kind});
    std::ranges::stable_sort(ranked, std::greater(), &std::pair<double, const Kind *>::first);
    return ranked;
}

/// For a sheet that Cursus wrote, and for an index's export. Without a kind for any other.
Mapping knownMapping(const Sheet &sheet, const QString &language)
{
    for (qsizetype row = 0; row < std::min(rowsTried, sheet.rows.size()); ++row) {
        const Row &header = sheet.rows[row];
        const auto stamps = std::ranges::find_if(header.cells, kindOfStampHeader);
        if (stamps != header.cells.end()) {
            const Kind *kind = kindOfStampHeader(*stamps);
            Mapping mapping{kind, row, targetsOf(header, *kind, language)};
            mapping.targets[stamps - header.cells.begin()] = Mapping::stamp;
            return mapping;
        }
        if (const QStringList targets = indexTargetsOf(header.cells); !targets.isEmpty())
            return {
                .kind = &publicationKind(), .headerRow = row, .targets = targets, .isIndex = true};
    }
    return {};
}

/// Whether the rows above a header may be skipped. More are a document that has a table in it.
bool isOnlyTitle(QList<Row> rows, qsizetype width)
{
    constexpr qsizetype mostTitleRows = 5;
    // A spreadsheet fills every row that it saves with separators.
    rows.removeIf([&](const Row &row) {
        return row.cells.size() == width || row.cells.join(QString()).isEmpty();
    });
    const auto isSectionHeading = [](const Row &row) {
        return row.cells.first().startsWith("## ");
    };
    return rows.size() <= mostTitleRows && std::ranges::none_of(rows, isSectionHeading);
}

} // namespace

QList<Choice> targetsFor(const Kind &kind)
{
    QList<Choice> targets;
    for (const Field &field : kind.fields) {
        if (field.type != ValueType::Details)
            targets.append({field.key, field.label});
        if (field.key == key::dates)
            targets += {{Mapping::start, Tr::noop("Start")}, {Mapping::end, Tr::noop("End")}};
        if (field.key == key::amount)
            targets.append({Mapping::currency, Tr::noop("Currency")});
        if (field.key == key::pages)
            targets += {{Mapping::firstPage, Tr::noop("First page")},
                        {Mapping::lastPage, Tr::noop("Last page")}};
        if (field.key == key::person)
            targets += {{Mapping::given, Tr::noop("Given name")},
                        {Mapping::family, Tr::noop("Family name")}};
    }
    return targets << Choice{Mapping::own, Tr::noop("Own field")}
                   << Choice{Mapping::unprinted, Tr::noop("Keep, but do not print")};
}

Mapping guessMapping(const Sheet &sheet, const Kind *kind, const QString &language)
{
    Mapping mapping = knownMapping(sheet, language);
    if (!mapping.kind || (kind && kind != mapping.kind)) {
        mapping = {kind};
        if (!kind) {
            const auto ranked = rankKinds(sheet, language);
            kind = ranked[0].second;
            mapping.kind = ranked[0].first >= ranked[1].first + 1 ? kind : nullptr;
        }
        std::tie(mapping.headerRow, mapping.targets) = findHeader(sheet, *kind, language);
    }
    mapping.targets.resize(sheet.width(), Mapping::own);
    // What its author has hidden must not turn up on a CV.
    for (const qsizetype column : sheet.hiddenColumns) {
        if (column < mapping.targets.size() && mapping.targets[column] != Mapping::stamp)
            mapping.targets[column] = Mapping::unprinted;
    }
    settleConventions(mapping, sheet);
    return mapping;
}

Mapping guessMappingWithHint(const Sheet &sheet, const Kind *hint, const QString &language)
{
    if (!hint || knownMapping(sheet, language).kind)
        return guessMapping(sheet, nullptr, language);
    constexpr double clearlyBetter = 2;
    const double fit = fitOf(findHeader(sheet, *hint, language).second, *hint);
    const bool isTaken = fit > 0 && fit + clearlyBetter > rankKinds(sheet, language).first().first;
    return guessMapping(sheet, isTaken ? hint : nullptr, language);
}

bool looksLikeTable(const Sheet &sheet, const Kind *kind, const QString &language)
{
    if (knownMapping(sheet, language).kind)
        return true;
    const auto [header, targets] =
        findHeader(sheet, kind ? *kind : *rankKinds(sheet, language).first().second, language);
    if (header < 0 || !isOnlyTitle(sheet.rows.first(header), targets.size()))
        return false;
    const qsizetype width = targets.size();
    const qsizetype names = namedIn(targets).size();
    const QList<Row> body = sheet.rows.mid(header + 1);
    // Under a clear header, a separator that was not quoted does not hide the table.
    const qsizetype spare = names > 2 ? 3 : 0;
    const auto even = std::ranges::count_if(body, [&](const Row &row) {
        return row.cells.size() == width
               || (row.cells.size() > 1 && row.cells.size() < width + spare);
    });
    const qsizetype fewestNames = kind ? 1 : 2;
    const bool areThreeInFourEven = 4 * even >= 3 * body.size();
    return names >= fewestNames && (width > 1 || header == 0) && areThreeInFourEven;
}

} // namespace cursus::table
