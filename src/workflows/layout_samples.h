#pragma once

#include "layout/pages.h"
#include "workflows/cv_request.h"

namespace cursus {

/// The section as it is after the user has picked this layout for it.
Section withLayout(Section section, Section::Layout layout);

/// For each layout, a narrow page with nothing but the section's first few entries.
QList<Page> layoutSamples(const CvRequest &request, const SectionId &section,
                          const QList<Section::Layout> &layouts);

} // namespace cursus
