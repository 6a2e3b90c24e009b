#pragma once

#include "layout/pages.h"

namespace cursus {

/// What prints as boxes, by entry.
QList<MissingCharacters> findMissing(const QList<Page> &pages);

/// One warning for all of them, or none.
Warnings warningsFor(const QList<MissingCharacters> &all);

} // namespace cursus
