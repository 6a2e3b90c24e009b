#pragma once

#include "base/problem.h"

namespace cursus {

/// Reads a whole file, unless it is past the limit.
Result<QByteArray> readFile(const QString &path);

/// The same for a file to import, which may be far larger if it is one of Cursus's own backups.
Result<QByteArray> readInputFile(const QString &path);

/// Replaces the file in one step, so that a failure leaves the old one as it was.
Result<> writeFile(const QString &path, const QByteArray &bytes);

/// True if both paths lead to one existing file.
bool isSameFile(const QString &left, const QString &right);

} // namespace cursus
