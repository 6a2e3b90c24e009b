#pragma once

#include "layout/pages.h"

// Making one line of several that stand beside each other.

namespace cursus {

/// The space between two columns, as a multiple of the theme's size.
constexpr double columnGap = 1.2;

void shift(GlyphRun &run, QPointF by);

/// Puts what `other` holds into `line`, `top` below its top. Lines of one size share a baseline.
void overlay(Line &line, const Line &other, double top = 0);

/// Puts a short text, such as a number or a bullet, before a line's own.
void prependLabel(Line &line, const QList<Line> &label);

/// Columns of lines, with their tops level. Short ones become one Line in which each column is
/// read whole before the next. Long ones are joined line by line, so that a page can break in them.
QList<Line> sideBySide(const QList<QList<Line>> &columns);

/// The same look, with nothing for a screen reader to read or to follow.
Line asFurniture(Line line);

} // namespace cursus
