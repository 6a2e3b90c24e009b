#pragma once

#include "base/problem.h"
#include "layout/pages.h"

namespace cursus::pdf {

/// Puts the pages of each file that a packet includes in the place of the page that stands in for
/// it. `packet` has a bookmark for each part. Throws if a file cannot be read.
QByteArray withAttachments(const QByteArray &packet, const QList<PagesPart> &parts);

/// Reads all of a file that is to be attached, and says why it cannot be if it is locked or
/// damaged.
Result<int> countAttachedPages(const QByteArray &file);

} // namespace cursus::pdf
