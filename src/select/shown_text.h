#pragma once

#include "record/kind.h"

// Values as a user who reads one of catalogueLanguages() would type them.
namespace cursus {

/// parseDates() reads them back.
QString shownDates(const Dates &dates, const QString &language);

/// A value of this field on one line.
QString shownText(const Field &field, const Value &value, const QString &language);

} // namespace cursus
