#pragma once

#include "core/json/codec.h"
#include "core/record/variant.h"

namespace cursus {

CURSUS_DECLARE_CODEC(Variant);

} // namespace cursus
