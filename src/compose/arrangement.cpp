#include "compose/arrangement.h"

#include "compose/entry_layouts.h"

namespace cursus {

namespace {

/// The section's layout if the kind has it, else the theme's, else the kind's usual one.
Section::Layout chosenLayout(const KindLayouts &kind, const Section &section,
                             const KindDesign &themed)
{
    const bool hasOwnRows = section.layout == Section::Layout::Rows && !section.rows.isEmpty();
    if (kind.rows.contains(section.layout) || section.layout == Section::Layout::Table
        || hasOwnRows)
        return section.layout;
    return kind.rows.contains(themed.layout) ? themed.layout : kind.usual;
}

} // namespace

bool canNest(const Kind &kind, const Section &section)
{
    using enum Section::Layout;
    const QList<Section::Layout> flat{Table, Cards, Paragraph, TwoColumns, ThreeColumns};
    return section.numbering == Section::Numbering::None && !flat.contains(section.layout)
           && kind.id != KindId::Publication;
}

Arrangement arrangementOf(const Kind &kind, const Section &section, const EntryDesign &design)
{
    using enum Section::Layout;
    const KindLayouts &layouts = layoutsOf(kind);
    const auto found = std::ranges::find(design.entries, kind.key, &KindDesign::kind);
    const KindDesign themed = found != design.entries.end() ? *found : KindDesign();
    Arrangement arrangement{.layout = chosenLayout(layouts, section, themed),
                            .lead = section.lead.isEmpty() ? themed.lead : section.lead,
                            .bold = section.bold,
                            .titleStyle = design.bold && section.bold.isEmpty()
                                              ? PlacedField::Style::Bold
                                              : PlacedField::Style::Plain,
                            .doi = section.doi.value_or(design.doi)};
    if (arrangement.layout == Rows)
        arrangement.rows = section.rows;
    if (arrangement.layout == Table) {
        arrangement.hasUsualColumns = section.columns.isEmpty();
        arrangement.columns =
            section.columns.isEmpty() ? layoutsOf(mainKindOf(section)).columns : section.columns;
    }
    // Only a plain list nests by itself, and an entry that leads with its employer has no need to.
    const bool nestsUnasked = section.layout == List && section.lead.isEmpty()
                              && (section.mergeRepeats || layouts.institution.inARow);
    if (canNest(kind, section))
        arrangement.nesting = section.nesting.value_or(
            nestsUnasked ? themed.nesting.value_or(layouts.nesting) : Section::Nesting::None);
    return arrangement;
}

} // namespace cursus
