#pragma once

#include "formats/table/sheet.h"
#include "record/kind.h"

namespace cursus::table {

/// How a sheet's cells become entries. It is guessed from the sheet, and the user can correct it.
struct Mapping
{
    // What a column can be besides one of the kind's fields.
    static constexpr QLatin1StringView start{"#start"};
    static constexpr QLatin1StringView end{"#end"};
    static constexpr QLatin1StringView currency{"#currency"};
    static constexpr QLatin1StringView given{"#given"};
    static constexpr QLatin1StringView family{"#family"};
    static constexpr QLatin1StringView firstPage{"#firstPage"};
    static constexpr QLatin1StringView lastPage{"#lastPage"};
    /// In a workbook that Cursus wrote; see merge/edited_row.h.
    static constexpr QLatin1StringView stamp{"#stamp"};
    /// A field of the entry's own, under the column's name.
    static constexpr QLatin1StringView own{"#own"};
    static constexpr QLatin1StringView unprinted{"#unprinted"};

    /// Null if the columns do not tell.
    const Kind *kind = nullptr;
    /// -1 if no row names the columns. The rows above it are a title.
    qsizetype headerRow = -1;
    /// For each column, a field's key or one of the above.
    QStringList targets;
    /// For 03/04/2021 and 12.500. Empty where the sheet does not settle it.
    std::optional<bool> isDayFirst;
    std::optional<bool> hasDecimalComma;
    /// The sheet is an export of Scopus or the like, whose words have meanings of their own.
    bool isIndex = false;
};

/// A sheet, and how it is to be read.
struct MappedSheet
{
    Sheet sheet;
    Mapping mapping;
};

/// Matches the columns by name. Without a kind, it takes the one that they fit clearly best.
/// A column may be named in English or in `language`.
Mapping guessMapping(const Sheet &sheet, const Kind *kind, const QString &language);

/// For one of a workbook's sheets, whose name suggests a kind. That counts unless the columns fit
/// another clearly better.
Mapping guessMappingWithHint(const Sheet &sheet, const Kind *hint, const QString &language);

/// What a column can be for this kind, with the labels.
QList<Choice> targetsFor(const Kind &kind);

/// True if most rows stand under a row that names their columns.
bool looksLikeTable(const Sheet &sheet, const Kind *kind, const QString &language);

} // namespace cursus::table
