#pragma once

#include "record/values/partial_date.h"

#include <array>

namespace cursus {

/// A date as the Citation Style Language has it.
struct CslDate
{
    /// Year, month and day; zero where unknown. The months 13 to 16 are spring to winter.
    using Parts = std::array<int, 3>;
    static constexpr int spring = 13;

    Parts from{};
    /// The end of a range, which is all zero if it is open.
    std::optional<Parts> to;
    bool circa = false;
    QString literal;

    /// What a record's dates cannot hold becomes text: "ca. 1723", "876 BC".
    Dates toDates() const;
    static std::optional<CslDate> fromDates(const Dates &dates);
};

} // namespace cursus
