#pragma once

#include "compose/document.h"

// The layouts of resources/layouts.json. docs/contributing.md describes the file.

namespace cursus {

/// What a layout can place besides an entry's fields.
namespace computed {

/// The dates without their months.
constexpr Key<RichText> year(u"year");
/// A course's code and title.
constexpr Key<RichText> course(u"course");
constexpr Key<RichText> reference(u"reference");
/// A reference without its title.
constexpr Key<RichText> citation(u"citation");

} // namespace computed

/// One field in a pattern.
struct Term
{
    /// What parts it from the text before. A line break starts a paragraph.
    QString separator;
    /// A field, or a part of the kind such as "@title".
    QString field;
    /// "italic", "bold", "brackets", "inline", or one of the vocabulary's words.
    QString modifier;
    /// The user's own word before the value.
    QString label;
};

/// The fields that make one text, in their order.
using Pattern = QList<Term>;

/// What fills each part of an ItemRow.
struct RowPattern
{
    ItemRow::Style style = ItemRow::Style::Text;
    Pattern margin;
    Pattern text;
    Pattern right;
};

/// What entries have in common to stand under one head.
struct NestingRule
{
    QStringList by;
    /// These move to the head too if all of the entries agree in them.
    QStringList with;
    /// Only neighbours nest, so that a career stays in its order.
    bool inARow = false;
};

/// All the ways in which one kind of entry can be set.
struct KindLayouts
{
    Section::Layout usual = Section::Layout::Full;
    Section::Nesting nesting = Section::Nesting::None;
    NestingRule institution;
    Pattern title;
    Pattern subtitle;
    Pattern aside;
    Pattern details;
    QList<PlacedField> columns;
    QHash<Section::Layout, QList<RowPattern>> rows;

    /// The fields that an entry can begin with.
    QStringList leads() const;
    /// The full layout, as a start for rows of the user's own.
    QList<ArrangedRow> arrangedRows() const;
};

const KindLayouts &layoutsOf(const Kind &kind);
/// What the kind can place besides its fields.
QStringList computedFieldsOf(const Kind &kind);

Pattern patternOf(const QList<PlacedField> &fields);

} // namespace cursus
