#pragma once

#include "record/entry.h"

// Finding where a record says that its work is not published yet.

namespace cursus::bibliography {

/// Takes words such as "in press" or "Submitted to Nature" out of the printed fields.
void tidyStatus(Fields &fields);

/// For a field that is there to give the status, in which a word such as "draft" can mean nothing
/// else. False if its words name no status.
bool offerDeclaredStatus(Fields &fields, const QString &words);

/// For keywords and remarks that are not printed. They are seldom brought up to date, so they count
/// only for a work without a volume, pages or a publisher's DOI.
void offerStatusIn(Fields &fields, const QString &remarks);

} // namespace cursus::bibliography
