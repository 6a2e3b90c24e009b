#pragma once

#include "core/problem.h"

namespace cursus {

/// Turns a text file into UTF-8 without a byte order mark or stray control characters. Fails on an
/// empty or a binary file, and at the first line that does not decode.
Result<QByteArray> decodeToUtf8(const QByteArray &bytes);

/// True unless a byte order mark names the encoding, or the file is text in UTF-8.
bool needsEncoding(const QByteArray &bytes);

/// As decodeToUtf8(), but a file that needs an encoding is read in this one.
Result<QByteArray> decodeToUtf8From(const QString &encoding, const QByteArray &bytes);

/// Whether this system's Qt reads the encoding of that name.
bool isEncoding(const QString &name);

} // namespace cursus
