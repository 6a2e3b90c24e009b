#pragma once

#include "workflows/cv_request.h"

namespace cursus {

/// The request's variant, cut down until it fits its page limit or nothing more can go. Sections
/// that take only their first few entries take fewer, and jobs lose their last bullets.
Variant fittedToPageLimit(CvRequest request);

} // namespace cursus
