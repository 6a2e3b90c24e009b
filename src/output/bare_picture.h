#pragma once

#include "record/profile.h"

namespace cursus {

/// The picture's pixels, upright, and nothing else: a camera's file says where and when it was
/// taken. Empty if there is no picture, or if it cannot be read.
std::optional<Asset> withoutMetadata(const std::optional<Asset> &picture);

} // namespace cursus
