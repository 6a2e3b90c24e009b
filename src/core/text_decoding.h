#pragma once

#include "core/problem.h"

namespace cursus {

/// Turns a text file, however it was saved, into UTF-8 without a byte order mark.
/// Reads UTF-8, UTF-16, UTF-32 and Windows-1252. Fails on an empty or a binary file.
Result<QByteArray> decodeToUtf8(const QByteArray &bytes);

} // namespace cursus
