#pragma once

#include "merge/differences.h"
#include "merge/parts.h"

// A conflict in a CV, a section, a file or a note on a colleague, in words for the user.

namespace cursus {

/// "Short · Awards"
QString subjectOf(const QString &key, const Parts &parts);

/// `parts` names the sections that the two refer to.
QList<FieldChange> changesOf(const Part &before, const Part &after, const Parts &parts);

} // namespace cursus
