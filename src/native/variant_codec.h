#pragma once

#include "native/codec.h"
#include "record/variant.h"

namespace cursus {

// A theme has these settings too.

template <>
struct EnumKeys<Section::Layout>
{
    static constexpr std::array keys = Section::layoutKeys;
};

template <>
struct EnumKeys<Section::Nesting>
{
    static constexpr std::array keys{"none", "institution", "title"};
};

template <>
struct EnumKeys<Section::DoiForm>
{
    static constexpr std::array keys{"full", "icon", "title"};
};

CURSUS_DECLARE_CODEC(Variant);

} // namespace cursus
