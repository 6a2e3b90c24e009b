#pragma once

#include "core/record/entry.h"

namespace cursus {

/// The key of the entry's status. Where none is stated, a work other than a preprint is published,
/// and a grant is active until its end has passed.
QString statusOf(const Entry &entry, QDate today);

} // namespace cursus
