#pragma once

#include "base/problem.h"

#include <QDateTime>

namespace cursus {

/// A regular file that its owner may write and everybody may read.
constexpr int zipFileMode = 0100644;

/// The one time that all files in our archives have, so that equal files give equal bytes.
QDateTime zipFileTime();

/// A ZIP of these paths and contents, in their order.
Result<QByteArray> writeZip(const QList<std::pair<QString, QByteArray>> &files);

} // namespace cursus
