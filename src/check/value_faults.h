#pragma once

#include "record/kind.h"

namespace cursus {

/// A sentence for each thing that cannot be right in the value, whatever the rest of the record
/// says: an end before its start, or a malformed DOI, ORCID iD or e-mail address. Dates are
/// written as a reader of `language` types them.
QStringList faultsOf(const Field &field, const Value &value, const QString &language);

} // namespace cursus
