#pragma once

#include "check/finding.h"
#include "layout/pages.h"
#include "workflows/cv_request.h"

namespace cursus {

/// What looks wrong in a CV and has not been dismissed. `pages` are the request's.
QList<Finding> checkCv(const CvRequest &request, const Pages &pages);

} // namespace cursus
