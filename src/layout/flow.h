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
    /// If it begins a figure, the number of its lines. A figure that the page cannot hold lets the
    /// text after it fill the page, and begins the next.
    qsizetype floats = 0;
    /// What stands above this line if it begins a page: what it continues, and a table's head.
    QList<Line> heads;
    /// Takes this line's place if it begins a page.
    std::shared_ptr<const Line> atTop;
};

/// A CV, or part of one, as one endless column of lines.
using Flow = QList<FlowLine>;

/// Adds a paragraph so that neither its first nor its last line is left alone on a page.
void addParagraph(Flow &flow, const QList<Line> &lines, double spaceBefore);

/// Keeps the lines on one page with each other and with whatever is added next.
void keepWithNext(Flow &flow);

/// Keeps so much of the flow on the first line's page, and lengthens a flow that is too short.
void makeRoomBelowFirst(Flow &flow, double height);

double heightOf(const Flow &flow);

/// How many of its lines the first page holds with the spacing as it is.
qsizetype linesOnFirstPage(const Flow &flow, double top, double bottom);

/// Breaks the flow into pages whose lines lie between `top` and `bottom`. There is always a page.
/// Lines that are kept together split only if no page could hold them. A last page that is less
/// than a fifth full is absorbed if a little less space between the entries does it.
QList<Page> paginate(const Flow &flow, double top, double bottom);

} // namespace cursus

Q_DECLARE_TYPEINFO(cursus::FlowLine, Q_RELOCATABLE_TYPE);
