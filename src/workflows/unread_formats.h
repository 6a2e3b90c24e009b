#pragma once

#include "workflows/input_formats.h"

namespace cursus {

// Says what a file is that Cursus cannot read, and what to do instead.

/// Fails for the binary files that people often try, by their first bytes.
Result<> refuseKnownBinary(const QByteArray &bytes);

/// For text that is plainly in some other format.
std::optional<Problem> namedRefusalOf(const QString &text);

/// For an archive, a folder, text or JSON that no format has recognised.
Problem refusalOf(const InputFile &file);

} // namespace cursus
