#include "layout/flow.h"

#include <span>

namespace cursus {
namespace {

/// Fills one page after another.
class PageFiller
{
public:
    /// `squeeze` is the share of the spaces that is left.
    PageFiller(double top, double bottom, double squeeze)
        : m_top(top)
        , m_bottom(bottom)
        , m_squeeze(squeeze)
        , m_y(top)
    {
    }

    QList<Page> fill(const Flow &flow);

private:
    using Lines = std::span<const FlowLine>;

    bool hasRoomFor(Lines kept) const;
    void addKept(Lines kept);
    void add(const FlowLine &next);
    void place(const Line &line, double spaceBefore);
    void turnPage();
    void addWaitingFigure();

    double m_top;
    double m_bottom;
    double m_squeeze;
    double m_y;
    QList<Page> m_pages{Page()};
    /// A figure for the top of the next page.
    Lines m_waiting;
};

void PageFiller::turnPage()
{
    if (!m_pages.last().lines.isEmpty())
        m_pages.emplaceBack();
    m_y = m_top;
    for (const FlowLine &line : std::exchange(m_waiting, {}))
        add(line);
}

void PageFiller::addWaitingFigure()
{
    if (!m_waiting.empty())
        turnPage();
}

void PageFiller::place(const Line &line, double spaceBefore)
{
    m_pages.last().lines.append(line);
    m_pages.last().lines.last().origin.setY(m_y + spaceBefore);
    m_y += spaceBefore + line.height;
}

void PageFiller::add(const FlowLine &next)
{
    if (m_y + (next.spaceBefore * m_squeeze) + next.line.height > m_bottom)
        turnPage();
    if (!m_pages.last().lines.isEmpty())
        return place(next.line, next.spaceBefore * m_squeeze);
    for (const Line &head : next.heads)
        place(head, 0);
    place(next.atTop ? *next.atTop : next.line, 0);
}

bool PageFiller::hasRoomFor(Lines kept) const
{
    double height = kept.front().line.height;
    for (const FlowLine &next : kept.subspan(1))
        height += (next.spaceBefore * m_squeeze) + next.line.height;
    // What no page can hold starts here, unless only a sliver of this page is left.
    const double needed = height <= m_bottom - m_top ? height : (m_bottom - m_top) / 4;
    return m_y + (kept.front().spaceBefore * m_squeeze) + needed <= m_bottom;
}

void PageFiller::addKept(Lines kept)
{
    const FlowLine &first = kept.front();
    // Figures keep their order, and stay in their section.
    const auto isFigure = [](const FlowLine &line) { return line.floats > 0; };
    if (!m_waiting.empty()
        && (std::ranges::any_of(kept, isFigure)
            || first.line.section != m_waiting.front().line.section))
        addWaitingFigure();
    if (first.floats == std::ssize(kept) && !hasRoomFor(kept)) {
        m_waiting = kept;
        return;
    }
    if (first.startsPage || !hasRoomFor(kept))
        turnPage();
    for (const FlowLine &line : kept)
        add(line);
}

QList<Page> PageFiller::fill(const Flow &flow)
{
    for (qsizetype begin = 0, end = 1; begin < flow.size(); begin = end++) {
        while (end < flow.size() && flow[end - 1].keepWithNext && !flow[end].startsPage)
            ++end;
        addKept(Lines(flow).subspan(begin, end - begin));
    }
    addWaitingFigure();
    return m_pages;
}

} // namespace

void addParagraph(Flow &flow, const QList<Line> &lines, double spaceBefore)
{
    for (qsizetype i = 0; i < lines.size(); ++i) {
        const bool keeps = i + 1 < lines.size() && (i == 0 || i + 2 == lines.size());
        flow.append({lines[i], i == 0 ? spaceBefore : 0, keeps});
    }
}

void keepWithNext(Flow &flow)
{
    for (FlowLine &line : flow)
        line.keepWithNext = true;
}

double heightOf(const Flow &flow)
{
    double height = 0;
    for (const FlowLine &line : flow)
        height += line.spaceBefore + line.line.height;
    return height;
}

void makeRoomBelowFirst(Flow &flow, double height)
{
    for (qsizetype i = 1; i < flow.size() && height > 0; ++i) {
        flow[i - 1].keepWithNext = true;
        height -= flow[i].line.height;
    }
    if (height > 0)
        flow.last().line.height += height;
}

qsizetype linesOnFirstPage(const Flow &flow, double top, double bottom)
{
    return PageFiller(top, bottom, 1).fill(flow).first().lines.size();
}

QList<Page> paginate(const Flow &flow, double top, double bottom)
{
    QList<Page> pages = PageFiller(top, bottom, 1).fill(flow);
    if (pages.size() < 2 || pages.last().lines.last().origin.y() > top + ((bottom - top) / 5))
        return pages;
    for (const double squeeze : {0.92, 0.84, 0.76}) {
        if (QList<Page> fewer = PageFiller(top, bottom, squeeze).fill(flow);
            fewer.size() < pages.size())
            return fewer;
    }
    return pages;
}

} // namespace cursus
