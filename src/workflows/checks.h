#pragma once

#include "core/check/finding.h"
#include "workflows/pipeline.h"

namespace cursus {

/// What looks wrong in a CV and has not been dismissed. `pages` are the request's.
QList<Finding> checkCv(const CvRequest &request, const Pages &pages);

} // namespace cursus
