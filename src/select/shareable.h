#pragma once

#include "record/entry.h"

// What may leave in a file for other people, of all that other tools' files have brought along.

namespace cursus {

/// Without the links, own fields and stretches of text that name a file on somebody's computer,
/// and without paragraphs that are blank.
Value withoutLocalFiles(const Value &value);

/// Without notes, tags and the like, which reference managers put among a work's CSL variables.
Details shareableVariables(Details variables);

/// The keys of Origin::kept that are known to describe a work or a page's look. Any other may be a
/// note, a tag or a path.
QJsonObject shareableKeys(const Origin &origin);

} // namespace cursus
