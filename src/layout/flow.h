#pragma once

#include "layout/pages.h"

namespace cursus {

/// A line that has not found its page yet.
struct FlowLine
{
    Line line;
    /// Dropped at the top of a page.
    double spaceBefore = 0;
    bool keepWithNext = false;
    bool startsPage = false;
    /// A table's head, to stand above this line if it begins a page.
    std::shared_ptr<const Line> head;
};

/// A CV, or part of one, as one endless column of lines.
using Flow = QList<FlowLine>;

/// Adds a paragraph so that neither its first nor its last line is left alone on a page.
void addParagraph(Flow &flow, const QList<Line> &lines, double spaceBefore);

/// Keeps the lines on one page with each other and with whatever is added next.
void keepWithNext(Flow &flow);

double heightOf(const Flow &flow);

/// Breaks the flow into pages whose lines lie between `top` and `bottom`. There is always a page.
/// Lines that are kept together split only if no page could hold them.
QList<Page> paginate(const Flow &flow, double top, double bottom);

} // namespace cursus
