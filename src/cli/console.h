#pragma once

#include "base/problem.h"

namespace cursus {

enum class ExitCode {
    Done = 0,
    /// Nothing was written or changed.
    Failed = 1,
    WrongUsage = 2,
    /// Written in full, but over the page limit; or a check found something.
    NeedsAttention = 3,
};

/// What commands print. All text is UTF-8, whatever the locale.
namespace console {

/// To standard output. A failure, such as a full disk behind a redirection, is an error.
ExitCode print(const QByteArray &bytes);
ExitCode printLines(const QStringList &lines);

ExitCode fail(const Problem &problem);
/// `command` is empty where none was recognised.
ExitCode refuseUsage(const QString &cause, const QString &command);

void warn(const Problem &warning);
/// Prints the warnings. Fails if `isStrict` is set and any is more than a notice.
Result<> warn(const Warnings &warnings, bool isStrict);

} // namespace console

} // namespace cursus
