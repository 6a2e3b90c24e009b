#pragma once

#include "base/problem.h"
#include "reading/references/reference_model.h"
#include "record/values/rich_text.h"

namespace cursus::reading {

/// A stretch of a reference. A space stands between two.
struct Piece
{
    ReferencePart part = ReferencePart::Other;
    RichText text;
    /// The venue is a journal, and not a book or a meeting.
    bool isJournal = false;
};

using LabelledReference = QList<Piece>;

/// From a data set of AnyStyle's, in its XML.
Result<QList<LabelledReference>> readLabelledReferences(const QString &path);

RichText wholeTextOf(const LabelledReference &reference);
/// All of one part, between spaces.
QString textOf(const LabelledReference &reference, ReferencePart part);

} // namespace cursus::reading
