#pragma once

#include "record/entry.h"

namespace cursus::reading {

/// Why an entry is flagged for review.
struct Doubt
{
    enum class Cause {
        /// Other words fit `field` nearly as well.
        Field,
        /// Nothing fits `field`, which such an entry needs.
        Missing,
        /// No heading says what it is.
        Kind,
        /// It has no date where its neighbours have, so it may be a piece of the one before.
        Piece,
        /// It has dates left over, so it may be several entries.
        Several,
        /// Much of its head fits no field, and has become its text.
        Leftover,
    };

    Cause cause = Cause::Field;
    QString field;
    /// For Field: the entry as the next best reading has it, if there is one.
    std::optional<Fields> other;
    /// For Kind: the one that it is most like, if any.
    const Kind *otherKind = nullptr;
};

using MaybeDoubt = std::optional<Doubt>;

/// Which reading of a doubtful entry is wanted.
enum class Rank { Best, Second };

} // namespace cursus::reading
