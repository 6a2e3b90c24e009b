#include "workflows/layout_samples.h"

#include "compose/entry_layouts.h"
#include "workflows/pipeline.h"

namespace cursus {

Section withLayout(Section section, Section::Layout layout)
{
    const Kind &kind = mainKindOf(section);
    // A table of courses has a row for each term, with that term's figures.
    const bool wasTable = section.layout == Section::Layout::Table;
    const bool isTable = layout == Section::Layout::Table;
    if (kind.id == KindId::Teaching && wasTable != isTable)
        section.mergeRepeats = !isTable;
    section.layout = layout;
    if (layout == Section::Layout::Rows && section.rows.isEmpty())
        section.rows = layoutsOf(kind).arrangedRows();
    return section;
}

QList<Page> layoutSamples(const CvRequest &request, const SectionId &section,
                          const QList<Section::Layout> &layouts)
{
    constexpr qsizetype mostEntries = 6;
    constexpr double wideMargin = 90;
    Selection selection = request.selection();
    const FilledSection *found = findSection(selection.sections, section);
    auto theme = request.theme();
    if (!found || !theme)
        return {};
    Section plain = found->section;
    plain.intro = {};
    plain.grouping = Section::Grouping::None;
    plain.showCounts = plain.showTotals = false;
    const QList<EntryPtr> entries = entriesIn({*found}).mid(0, mostEntries);
    theme->sideMargin = wideMargin;
    theme->headerRule = theme->sidebarWidth = 0;
    theme->continuedLine = false;
    theme->headingStyle = Theme::HeadingStyle::Underline;
    theme->runningLine = Theme::RunningLine::None;

    const CitationStyle style = Pipeline().style(request).value_or(CitationStyle());
    Typesetter typesetter;
    QList<Page> samples;
    for (const Section::Layout layout : layouts) {
        selection.sections = {{withLayout(plain, layout), entries}};
        Document document = Composer().compose(selection, style, *theme);
        document.header = {};
        document.closing = {};
        for (DocumentSection &part : document.sections) {
            part.title.clear();
            part.intro.clear();
        }
        samples.append(typesetter.typeset(document, {*theme, Paper::A4}).pages.first());
    }
    return samples;
}

} // namespace cursus
