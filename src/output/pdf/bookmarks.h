#pragma once

#include "layout/pages.h"
#include "output/pdf/file.h"

namespace cursus::pdf {

/// Adds a bookmark for each section's heading. In a packet, they stand under one for each part.
/// `sheets` are the PDF's pages. Returns the entries for the catalog.
std::string addBookmarks(File &file, const std::vector<ObjectId> &sheets, const Pages &pages);

} // namespace cursus::pdf
