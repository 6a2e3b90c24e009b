#pragma once

#include "native/codec.h"
#include "record/variant.h"

namespace cursus {

CURSUS_DECLARE_CODEC(Variant);

} // namespace cursus
