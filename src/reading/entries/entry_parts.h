#pragma once

#include "reading/text/line.h"

namespace cursus::reading {

/// No entry is named by more. Patterns would take long over it, too.
constexpr qsizetype longestHead = 4000;

/// An entry's lines in two.
struct EntryParts
{
    /// The lines that name it, between line ends.
    RichText head;
    Lines body;
    bool isPaperStack = false;
    RichText badge;
};

/// `kind` is null where it is not known.
EntryParts partsOf(const Lines &lines, const Kind *kind);

} // namespace cursus::reading
