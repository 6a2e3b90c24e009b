#pragma once

#include "compose/reports/biosketch.h"
#include "compose/reports/collaborators.h"
#include "workflows/output_formats.h"

namespace cursus {

// Reports as files.

/// Warns of what the user must still fill in.
Exported writeCollaborators(const Warned<QList<Collaborator>> &found);

/// For the profile that a report has made of itself.
Result<Exported> writeExcerpt(const Profile &excerpt, const OutputFormat &format,
                              const Environment &environment);

/// Each of a part's entries as one line of plain text, by the part's key.
QHash<QString, QStringList> linesToCopy(const Biosketch &sketch, const Environment &environment);

} // namespace cursus
