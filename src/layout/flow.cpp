#include "layout/flow.h"

namespace cursus {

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

QList<Page> paginate(const Flow &flow, double top, double bottom)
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
    for (qsizetype begin = 0, end = 0; begin < flow.size(); begin = end) {
        double height = flow[end++].line.height;
        for (; end < flow.size() && flow[end - 1].keepWithNext && !flow[end].startsPage; ++end)
            height += flow[end].spaceBefore + flow[end].line.height;

        // What no page can hold starts here, unless only a sliver of this page is left.
        const double needed = height <= bottom - top ? height : (bottom - top) / 4;
        if (flow[begin].startsPage || y + flow[begin].spaceBefore + needed > bottom)
            turnPage();
        for (qsizetype i = begin; i < end; ++i) {
            if (y + flow[i].spaceBefore + flow[i].line.height > bottom)
                turnPage();
            if (pages.last().lines.isEmpty() && flow[i].head)
                place(*flow[i].head, 0);
            place(flow[i].line, pages.last().lines.isEmpty() ? 0 : flow[i].spaceBefore);
        }
    }
    return pages;
}

} // namespace cursus
