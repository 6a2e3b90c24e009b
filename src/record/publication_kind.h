#pragma once

#include "record/kind.h"

namespace cursus::kinds {

/// The publication's part of the kind table, without the fields that every kind has.
Kind publicationEntry();

} // namespace cursus::kinds
