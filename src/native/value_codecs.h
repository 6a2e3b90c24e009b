#pragma once

#include "native/codec.h"
#include "record/values/value.h"

// The JSON of each type of value. All but contacts and details have a string as their short form.

namespace cursus {

CURSUS_DECLARE_CODEC(RichText);
CURSUS_DECLARE_CODEC(Block);
CURSUS_DECLARE_CODEC(Dates);
CURSUS_DECLARE_CODEC(PersonName);
CURSUS_DECLARE_CODEC(Names);
CURSUS_DECLARE_CODEC(Money);
CURSUS_DECLARE_CODEC(Link);
CURSUS_DECLARE_CODEC(Contact);
CURSUS_DECLARE_CODEC(Detail);

} // namespace cursus
