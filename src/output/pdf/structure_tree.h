#pragma once

#include "output/pdf/marks.h"

#include <qpdf/QPDFObjectHandle.hh>

namespace cursus::pdf {

/// Adds the tags, which say what each mark is, and an annotation for each link. `sheets` are the
/// PDF's pages.
void addStructureTree(QPDF &pdf, const std::vector<QPDFObjectHandle> &sheets, const Pages &pages,
                      const QList<QList<Mark>> &marks);

} // namespace cursus::pdf
