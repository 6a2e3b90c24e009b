#pragma once

#include "reading/text/line.h"

namespace cursus::reading {

/// No entry is named by more. Patterns would take long over it, too.
constexpr qsizetype longestHead = 4000;

/// An entry's lines, parted into those that name it and those that describe it.
struct EntryParts
{
    /// Joined by line ends.
    RichText head;
    Lines body;
    bool isPaperStack = false;
    /// The venue's short name above a stack.
    RichText badge;
};

/// `kind` is null where it is not known.
EntryParts partsOf(const Lines &lines, const Kind *kind);

} // namespace cursus::reading
