#pragma once

#include "base/problem.h"

namespace cursus {

/// Turns a text file into UTF-8 without a byte order mark or stray control characters. Fails on an
/// empty or a binary file, and at the first line that does not decode. The problem's code tells if
/// another encoding might help.
Result<QByteArray> decodeToUtf8(const QByteArray &bytes);

/// As decodeToUtf8(), but a file that is not in UTF-8 and has no byte order mark is read in this
/// encoding.
Result<QByteArray> decodeToUtf8From(const QString &encoding, const QByteArray &bytes);

/// Whether this system's Qt reads the encoding of that name.
bool isEncoding(const QString &name);

} // namespace cursus
