#pragma once

#include "layout/pages.h"

#include <qpdf/QPDFObjectHandle.hh>

namespace cursus::pdf {

/// Adds a bookmark for each section's heading. `sheets` are the PDF's pages.
void addBookmarks(QPDF &pdf, const std::vector<QPDFObjectHandle> &sheets, const Pages &pages);

} // namespace cursus::pdf
