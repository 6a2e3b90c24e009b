#pragma once

#include "reading/entries/doubt.h"
#include "reading/text/line.h"

namespace cursus::reading {

/// Below this, a title is in doubt.
constexpr double leastConfidence = 0.7;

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

/// Lines or cells in `text` may each hold one of the parts.
ReferenceParts cutReference(const RichText &text, Rank rank = Rank::Best);

} // namespace cursus::reading
