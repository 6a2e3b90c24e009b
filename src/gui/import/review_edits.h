#pragma once

#include "editing/open_profile.h"
#include "reading/draft.h"

namespace cursus {

// What a user can do to the open entry of a text that is being reviewed. Each is one undo step.

/// Reads the entry's text again as that kind, unless the user has already corrected its fields.
void readAs(OpenProfile &open, const reading::Draft &draft, const Kind &kind);

/// `position` is in the source, inside the entry.
void splitEntry(OpenProfile &open, const reading::Draft &draft, qsizetype position);
void joinWithNext(OpenProfile &open, const reading::Draft &draft);

/// Takes the words out of the entry's other fields. What they replace joins its text.
void sendToField(OpenProfile &open, const QString &words, const Field &field);

} // namespace cursus
