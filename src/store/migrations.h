#pragma once

#include "store/database.h"

namespace cursus {

/// The statements that take a library from one version to the next.
using Migration = QStringList;

/// Every step from an empty file to today's library. Only ever add to the end.
const QList<Migration> &libraryMigrations();

/// Runs the steps that the file lacks, in one transaction and after a backup beside it.
/// A database that is newer, or not ours, is refused untouched.
Result<> migrate(Database &database, const QList<Migration> &migrations);

} // namespace cursus
