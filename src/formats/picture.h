#pragma once

#include "record/profile.h"

#include <QDir>

// Pictures that another tool's file refers to.

namespace cursus {

/// Reads a PNG or JPEG from a `data:` address, or from a file in or below `folder`.
/// Anything else, a web address above all, is left alone.
std::optional<Asset> pictureAt(const QString &address, const std::optional<QDir> &folder);

} // namespace cursus
