#include "layout/typesetter.h"

#include "core/tr.h"
#include "layout/header_layout.h"

#include <algorithm>
#include <ranges>

namespace cursus {
namespace {

constexpr int tightestStep = 15;

void addFooters(Pages &pages, const Document &document, const SectionLayout &layout)
{
    if (pages.pages.size() < 2)
        return;
    const Shaper &shaper = layout.shaper();
    const Column &column = layout.column();
    TextStyle style{.size = 0.85, .color = shaper.theme().mutedColor, .role = Role::Furniture};
    const QList<Line> name =
        shaper.shape(document.header.name, style, column.narrowed(column.width / 4));
    style.alignment = Qt::AlignRight;
    for (qsizetype i = 0; i < pages.pages.size(); ++i) {
        const QString number = document.pageNumberPattern.arg(i + 1).arg(pages.pages.size());
        Line footer = shaper.shape(number, style, column).value(0);
        if (i > 0)
            prependLabel(footer, name);
        footer.origin.setY(pages.size().height() - (shaper.theme().topMargin * 0.6)
                           - (footer.height / 2));
        pages.pages[i].lines.append(footer);
    }
}

void collectMissing(const GlyphRun &run, QStringList &missing)
{
    qsizetype start = 0;
    QStringView cluster;
    for (const Glyph &glyph : run.glyphs) {
        if (glyph.textLength > 0)
            cluster = QStringView(run.text).sliced(start, glyph.textLength);
        if (glyph.index == 0)
            missing.append(cluster.toString());
        start += glyph.textLength;
    }
}

Warnings missingCharacters(const QList<Page> &pages)
{
    constexpr qsizetype mostNamed = 40;
    QStringList missing;
    for (const Page &page : pages) {
        for (const Line &line : page.lines) {
            for (const GlyphRun &run : line.runs)
                collectMissing(run, missing);
        }
    }
    if (missing.isEmpty())
        return {};
    missing.removeDuplicates();
    if (missing.size() > mostNamed)
        missing = missing.first(mostNamed) << "…";
    return {{Tr::tr("no installed font has these characters, so they print as boxes: %1")
                 .arg(missing.join(u' '))}};
}

} // namespace

Pages Typesetter::typeset(const Document &document, const PageSetup &setup)
{
    if (setup != m_setup)
        m_layouts.clear();
    m_setup = setup;

    Pages pages{.paper = setup.paper,
                .pages = paginateAt(0, document),
                .title = document.title,
                .author = document.header.name,
                .language = document.language,
                .date = document.date};
    int step = 0;
    if (const int limit = setup.maxPages.value_or(0); limit > 0 && pages.pages.size() > limit) {
        step = *std::ranges::partition_point(
            std::views::iota(1) | std::views::take(tightestStep - 1),
            [&](int tried) { return paginateAt(tried, document).size() > limit; });
        pages.pages = paginateAt(step, document);
        for (const Page &page : pages.pages.mid(limit))
            pages.linesOverLimit += int(page.lines.size());
    }
    addFooters(pages, document, layoutAt(step));
    pages.warnings = m_pictures.takeWarnings() + missingCharacters(pages.pages);
    return pages;
}

SectionLayout &Typesetter::layoutAt(int step)
{
    const Theme theme = m_setup.theme.tightened(double(step) / tightestStep);
    const double width = Pages{m_setup.paper}.size().width() - (2 * theme.sideMargin);
    return m_layouts.try_emplace(step, theme, Column{theme.sideMargin, width}).first->second;
}

QList<Page> Typesetter::paginateAt(int step, const Document &document)
{
    SectionLayout &layout = layoutAt(step);
    const Shaper &shaper = layout.shaper();
    const Flow flow = layOutHeader(document.header, layout.column(), shaper, m_pictures)
                      + layout.layOut(document.sections)
                      + layOutClosing(document.closing, layout.column(), shaper, m_pictures);
    const double margin = shaper.theme().topMargin;
    return paginate(flow, margin, Pages{m_setup.paper}.size().height() - margin);
}

} // namespace cursus
