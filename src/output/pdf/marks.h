#pragma once

#include "layout/pages.h"

namespace cursus::pdf {

struct PlacedRun
{
    const GlyphRun *run = nullptr;
    const Line *line = nullptr;
};

/// A piece of a page that belongs to one tag: runs in a row of one paragraph and link, or a
/// picture. The content and the structure tree are written apart, and meet by its id.
struct Mark
{
    QList<PlacedRun> runs;
    const Picture *picture = nullptr;
    const Line *line = nullptr;
    const char *tag = "";
    /// Counts from 0 on each page. Furniture has none.
    std::optional<int> id;
};

/// For each page, in reading order. They point into `pages`.
QList<QList<Mark>> marksOf(const Pages &pages);

/// The standard structure type.
const char *tagOf(Role role, const Pages &pages);

} // namespace cursus::pdf
