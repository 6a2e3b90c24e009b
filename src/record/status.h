#pragma once

#include "record/entry.h"

namespace cursus {

/// The key of the entry's status. Where none is stated, a work other than a preprint is published,
/// and a grant is active until its end has passed.
QString statusOf(const Entry &entry, QDate today);

/// True for a status that the entry's dates tell anyway, unlike "pending" or "submitted".
bool goesWithoutSaying(const QString &status);

} // namespace cursus
