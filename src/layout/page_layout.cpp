#include "layout/page_layout.h"

#include "layout/header_layout.h"

namespace cursus {
namespace {

/// Between the edge of the tint and the text at either side, as a multiple of the theme's size.
constexpr double sidebarPadding = 1.7;

Column wholeColumnOf(const Theme &theme, QSizeF page)
{
    return {theme.sideMargin, page.width() - (2 * theme.sideMargin)};
}

/// It reaches into the page's margin, since the tint goes to the edge.
Column sideColumnOf(const Theme &theme, QSizeF page)
{
    const double width = std::clamp(theme.sidebarWidth * theme.size, 8 * theme.size,
                                    std::max(page.width() / 3, 8 * theme.size));
    return {page.width() - std::min(theme.sideMargin, 34.0) - width, width};
}

Column narrowColumnOf(const Theme &theme, QSizeF page)
{
    const double right = sideColumnOf(theme, page).left - (2 * sidebarPadding * theme.size);
    return {theme.sideMargin, right - theme.sideMargin};
}

Theme forSidebar(Theme theme)
{
    theme.dates = Theme::DatePlace::Inline;
    theme.headingStyle = Theme::HeadingStyle::Underline;
    theme.headingSize = std::min(theme.headingSize, 1.12);
    theme.justify = false;
    return theme;
}

QRgb tintOf(const QColor &accent)
{
    const auto pale = [](int value) { return 255 - ((255 - value) / 11); };
    return qRgb(pale(accent.red()), pale(accent.green()), pale(accent.blue()));
}

Flow flowOf(const Document &document, SectionLayout &layout, PictureCache &pictures)
{
    Flow flow = layOutHeader(document.header, layout.column(), layout.shaper(), pictures);
    flow += layout.layOut(document, pictures);
    flow += layOutClosing(document.closing, layout.column(), layout.shaper(), pictures);
    return flow;
}

/// The lines at which an entry or a heading begins. They are the same at every width.
QList<qsizetype> blockStartsIn(const Flow &flow)
{
    QList<qsizetype> starts;
    for (qsizetype i = 1; i < flow.size(); ++i) {
        const Line &line = flow[i].line;
        if (line.entry != flow[i - 1].line.entry || line.section != flow[i - 1].line.section)
            starts.append(i);
    }
    return starts;
}

} // namespace

PageLayout::PageLayout(const Theme &theme, const QString &language, QSizeF page)
    : m_page(page)
    , m_wide(theme, language, wholeColumnOf(theme, page))
    , m_narrow(theme, language, narrowColumnOf(theme, page))
    , m_side(forSidebar(theme), language, sideColumnOf(theme, page))
{
}

QList<Page> PageLayout::paginated(const Flow &flow) const
{
    const double margin = shaper().theme().topMargin;
    return paginate(flow, margin, m_page.height() - margin);
}

/// Moves as much out of the document as the first page's sidebar holds.
Flow PageLayout::takeSidebar(Document &document, PictureCache &pictures)
{
    const double room = m_page.height() - (2 * shaper().theme().topMargin);
    const Flow header =
        layOutSideHeader(document.header, m_side.column(), m_side.shaper(), pictures);
    if (heightOf(header) > room)
        return {};
    document.header.photo.reset();
    document.header.contacts.clear();
    document.header.details.clear();

    constexpr qsizetype mostItems = 60;
    Document candidates{.continuedPattern = document.continuedPattern,
                        .sections = document.sections};
    candidates.sections.removeIf([](const DocumentSection &section) {
        return !section.suitsSidebar || section.items.size() > mostItems;
    });
    QHash<SectionId, Flow> bySection;
    for (const FlowLine &line : m_side.layOut(candidates, pictures))
        bySection[line.line.section].append(line);

    Flow flow = header;
    document.sections.removeIf([&](const DocumentSection &section) {
        const Flow own = bySection.value(section.section);
        const bool fits = !own.isEmpty() && heightOf(flow) + heightOf(own) <= room;
        if (fits)
            flow += own;
        return fits;
    });
    return flow;
}

QList<Page> PageLayout::layOut(const Document &document, PictureCache &pictures)
{
    const Theme &theme = shaper().theme();
    Document main = document;
    const Flow side = theme.sidebarWidth > 0 ? takeSidebar(main, pictures) : Flow();
    if (side.isEmpty())
        return paginated(flowOf(document, m_wide, pictures));

    // From the first entry that begins after the first page, the text has the whole width.
    Flow flow = flowOf(startOf(main), m_narrow, pictures);
    if (paginated(flow).size() > 1) {
        const qsizetype first =
            linesOnFirstPage(flow, theme.topMargin, m_page.height() - theme.topMargin);
        const QList<qsizetype> starts = blockStartsIn(flow);
        const qsizetype block = std::ranges::lower_bound(starts, first) - starts.begin();
        // The narrow header is the one that is used.
        main.header.summary.clear();
        const Flow wide = flowOf(main, m_wide, pictures);
        flow.resize(starts.value(block, flow.size()));
        flow += wide.sliced(blockStartsIn(wide).value(block, wide.size()));
        if (first < flow.size())
            flow[first].startsPage = true;
    }
    QList<Page> pages = paginated(flow);
    const double left = m_side.column().left - (sidebarPadding * theme.size);
    pages.first().sidebar = {{left, 0, m_page.width() - left, m_page.height()},
                             tintOf(theme.accentColor)};
    Page sidePage = paginated(side).first();
    for (Line &line : sidePage.lines) {
        line.isInSidebar = true;
        pages.first().lines.append(line);
    }
    return pages;
}

} // namespace cursus
