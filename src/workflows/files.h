#pragma once

#include "base/problem.h"

// Reading, writing and naming files. Each error names its file.

namespace cursus {

/// Reads a whole file, unless it is past the limit.
Result<QByteArray> readFile(const QString &path);

/// The same for a file to import, which may be far larger if it is one of Cursus's own backups.
Result<QByteArray> readInputFile(const QString &path);

/// Replaces the file in one step, so that a failure leaves the old one as it was.
Result<> writeFile(const QString &path, const QByteArray &bytes);

/// True if both paths lead to one existing file.
bool isSameFile(const QString &left, const QString &right);

/// The absolute path without "." and "..", as the library keeps it. The file need not exist.
QString wholePathOf(const QString &path);

/// For Result::transform_error(): says that the error is in this file.
inline auto namingFile(const QString &path)
{
    return [path](Problem problem) {
        problem.file = path;
        return problem;
    };
}

/// The same for each of the warnings.
Warnings inFile(Warnings warnings, const QString &path);

} // namespace cursus
