#pragma once

#include "layout/pages.h"
#include "output/pdf/file.h"

namespace cursus::pdf {

/// A photo becomes a JPEG, and a drawing keeps every pixel. Either may be transparent.
ObjectId addPicture(File &file, const Picture &picture);

} // namespace cursus::pdf
