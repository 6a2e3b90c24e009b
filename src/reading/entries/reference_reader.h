#pragma once

#include "formats/building/entry_builder.h"
#include "reading/text/line.h"

namespace cursus::reading {

/// A reference, cut into the parts that say what the work is.
struct ReferenceParts
{
    Names authors;
    RichText title;
    RichText venue;
    /// All else, with a tab where one of the above stood.
    RichText rest;
    /// The venue and the rest together, in their order.
    RichText setting;
    Dates dates;
    /// How likely it is, from 0 to 1, that the title has its least certain word and no other.
    double confidence = 1;
    bool isTitleItalic = false;
    /// The names are followed by "eds.".
    bool areEditors = false;
};

/// Lines in `text` may each hold one of the parts.
ReferenceParts cutReference(const RichText &text);

/// Fills a publication. What it cannot place becomes the note. Returns whether it is sure of the
/// title.
bool readReference(EntryBuilder &entry, const RichText &text);

} // namespace cursus::reading
