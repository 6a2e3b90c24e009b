#pragma once

#include "formats/building/entry_builder.h"
#include "formats/text/line.h"

namespace cursus::text {

/// A reference in one of the common styles, cut in three.
struct ReferenceParts
{
    Names authors;
    RichText title;
    /// Where the work appeared.
    RichText rest;
    /// Set in the styles that put it after the authors.
    Dates dates;
    QString status;
    bool isTitleItalic = false;
    /// The names are followed by "eds.".
    bool areEditors = false;
};

/// Lines in `text` may each hold one of the parts.
ReferenceParts cutReference(const RichText &text);

/// Fills a publication. What it cannot place becomes the note.
void readReference(EntryBuilder &entry, const RichText &text);

} // namespace cursus::text
