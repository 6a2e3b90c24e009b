#pragma once

#include "compose/entry_design.h"
#include "record/kind.h"

namespace cursus {

/// How one entry is set: what its section says, else the theme, else its kind.
struct Arrangement
{
    /// Never List or Cards, which leave the layout open.
    Section::Layout layout = Section::Layout::Full;
    QList<PlacedField> columns;
    /// The user has not picked the columns, so what they leave out goes into the first.
    bool hasUsualColumns = false;
    QList<ArrangedRow> rows;
    QString lead;
    /// Empty for the title, which then has `titleStyle`.
    QString bold;
    PlacedField::Style titleStyle = PlacedField::Style::Bold;
    Section::Nesting nesting = Section::Nesting::None;
    Section::DoiForm doi = Section::DoiForm::Full;

    bool operator==(const Arrangement &) const = default;
};

Arrangement arrangementOf(const Kind &kind, const Section &section, const EntryDesign &design);

/// Whether the section's entries of this kind could be gathered under a shared head.
bool canNest(const Kind &kind, const Section &section);

} // namespace cursus
