#pragma once

#include "reading/entries/entry_reader.h"

namespace cursus::reading {

/// The entries of one section are written alike. So this flags those that lack what the others
/// have, and takes the flag off those that lack only what all the others lack.
void compareWithNeighbours(QList<ReadEntry> &entries);

} // namespace cursus::reading
