#pragma once

#include "output/pdf/embedding.h"
#include "output/pdf/marks.h"

namespace cursus::pdf {

/// The operators that draw a page, as paintPage() does, with each piece marked for its tag.
std::string contentOf(const Page &page, const QList<Mark> &marks, double pageHeight,
                      const Embedding &embedding);

} // namespace cursus::pdf
