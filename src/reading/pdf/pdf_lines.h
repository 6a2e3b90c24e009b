#pragma once

#include "base/problem.h"
#include "reading/text/line.h"

namespace cursus::reading {

bool isPdf(const QByteArray &bytes);

/// The text of a PDF in reading order. A scan, a locked file and a damaged one are refused as such.
Result<Lines> linesFromPdf(const QByteArray &bytes);

} // namespace cursus::reading
