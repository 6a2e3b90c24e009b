#pragma once

#include "workflows/library_import.h"

namespace cursus {

/// One sentence with the counts.
QString summaryOf(const ImportOutcome &outcome, bool isDryRun);

/// Every conflict, every merge, and what happens to the CVs.
Warnings reportOn(const ImportPlan &plan, const QString &file, const QString &language);

} // namespace cursus
