#pragma once

#include "base/tree.h"
#include "formats/members.h"
#include "record/profile.h"

namespace cursus::orcid {

// Versions 2 and 3 of ORCID's records, as JSON or XML: a whole record, or any part of one.

bool recognises(const QJsonValue &json);
bool recognises(const QString &xml);
/// "Download all my data".
bool recognises(const Members &members);

/// One entry for each group. A full work in a later document completes its summary in an earlier
/// one. What is not public on ORCID is unticked, or, of the person, a private note.
Result<Warned<Profile>> read(const QList<Tree> &documents);
Result<Warned<Profile>> read(const Members &members);

/// The put-code of the preferred version of each of a record's works.
QStringList workCodesOf(const Tree &record);

} // namespace cursus::orcid
