#include "layout/flow.h"

namespace cursus {
namespace {

/// `squeeze` is the share of the spaces that is left.
QList<Page> fillPages(const Flow &flow, double top, double bottom, double squeeze)
{
    QList<Page> pages(1);
    double y = top;
    const auto turnPage = [&] {
        if (!pages.last().lines.isEmpty())
            pages.emplaceBack();
        y = top;
    };
    const auto place = [&](const Line &line, double spaceBefore) {
        pages.last().lines.append(line);
        pages.last().lines.last().origin.setY(y + spaceBefore);
        y += spaceBefore + line.height;
    };
    const auto add = [&](const FlowLine &next) {
        if (y + (next.spaceBefore * squeeze) + next.line.height > bottom)
            turnPage();
        if (!pages.last().lines.isEmpty())
            return place(next.line, next.spaceBefore * squeeze);
        for (const Line &head : next.heads)
            place(head, 0);
        place(next.atTop ? *next.atTop : next.line, 0);
    };
    for (qsizetype begin = 0, end = 0; begin < flow.size(); begin = end) {
        double height = flow[end++].line.height;
        for (; end < flow.size() && flow[end - 1].keepWithNext && !flow[end].startsPage; ++end)
            height += (flow[end].spaceBefore * squeeze) + flow[end].line.height;

        // What no page can hold starts here, unless only a sliver of this page is left.
        const double needed = height <= bottom - top ? height : (bottom - top) / 4;
        if (flow[begin].startsPage || y + (flow[begin].spaceBefore * squeeze) + needed > bottom)
            turnPage();
        for (qsizetype i = begin; i < end; ++i)
            add(flow[i]);
    }
    return pages;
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

QList<Page> paginate(const Flow &flow, double top, double bottom)
{
    QList<Page> pages = fillPages(flow, top, bottom, 1);
    if (pages.size() < 2 || pages.last().lines.last().origin.y() > top + ((bottom - top) / 5))
        return pages;
    for (const double squeeze : {0.92, 0.84, 0.76}) {
        if (QList<Page> fewer = fillPages(flow, top, bottom, squeeze); fewer.size() < pages.size())
            return fewer;
    }
    return pages;
}

} // namespace cursus
