#pragma once

#include "compose/document.h"
#include "compose/phrases.h"
#include "select/selection.h"

// What stands before a document's first section and after its last.

namespace cursus {

DocumentHeader composeHeader(const Selection &selection, const Wording &wording);

/// The selection's day, in its language.
QString todayInWords(const Selection &selection);

/// `today` is in words.
DocumentClosing composeClosing(const Selection &selection, const QString &today,
                               const Vocabulary &words);

} // namespace cursus
